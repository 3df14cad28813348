unit_tests += [
  {'name': 'trainer/learner', 'sources': files('learner.c'), 'dependencies': trainer},
  {'name': 'trainer/tables', 'sources': files('tables.c'), 'dependencies': [trainer, shipped_coach]},
]
