unit_tests += [
  {'name': 'model/ball-pattern', 'sources': files('pattern.c'), 'dependencies': model},
  {'name': 'model/particle-system', 'sources': files('particle-system.c'), 'dependencies': model},
]
