unit_tests += {'name': 'model/block-loop', 'sources': files('block-loop.c'), 'dependencies': model}
