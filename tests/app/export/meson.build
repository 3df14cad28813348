unit_tests += {'name': 'app/frame', 'sources': files('frame.c'), 'dependencies': app}
