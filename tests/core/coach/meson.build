unit_tests += {'name': 'core/coach-loader', 'sources': files('coach-loader.c'), 'dependencies': core}
unit_tests += {'name': 'core/advisor', 'sources': files('game-advisor.c'), 'dependencies': store_fixture}
