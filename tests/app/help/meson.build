unit_tests += {'name': 'app/excerpts', 'sources': files('excerpts.c'), 'dependencies': app}
