unit_tests += [
  {'name': 'scenes/ball-painter', 'sources': files('ball-painter.c'), 'dependencies': scenes},
  {'name': 'scenes/balls', 'sources': files('balls-scene.c'), 'dependencies': scenes},
  {'name': 'scenes/greeting', 'sources': files('greeting.c'), 'dependencies': scenes},
]
