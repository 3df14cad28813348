unit_tests += {'name': 'cli/coach-commands', 'sources': files('commands.c'), 'dependencies': scenes}
