unit_tests += [{'name': 'cli/example', 'sources': files('example.c'), 'dependencies': scenes}]
