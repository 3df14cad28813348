benchmarks += {'name': 'coach', 'sources': files('coach.c'), 'dependencies': scenes}
