benchmarks += {'name': 'balls', 'sources': files('balls.c'), 'dependencies': scenes}
