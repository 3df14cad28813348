benchmarks += {'name': 'import', 'sources': files('import.c'), 'dependencies': core}
