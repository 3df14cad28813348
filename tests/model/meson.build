unit_tests += {'name': 'model/random', 'sources': files('random.c'), 'dependencies': model}

subdir('2048')
subdir('balls')
subdir('coach')
subdir('blocks')
subdir('import')
subdir('timed')
subdir('wild-tile')
