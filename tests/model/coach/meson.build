shipped_coach = declare_dependency(sources: files('shipped.c'), dependencies: model)

unit_tests += [
  {'name': 'model/bitboard', 'sources': files('bitboard.c'), 'dependencies': model},
  {'name': 'model/network', 'sources': files('network.c'), 'dependencies': model},
  {'name': 'model/weights', 'sources': files('weights.c'), 'dependencies': shipped_coach},
  {'name': 'model/coach', 'sources': files('coach.c'), 'dependencies': shipped_coach},
  {'name': 'model/strength', 'sources': files('strength.c'), 'dependencies': shipped_coach},
  {'name': 'model/review', 'sources': files('review.c'), 'dependencies': shipped_coach},
]
subdir('teaching')
