benchmarks += [
  {'name': 'games', 'sources': files('games.c'), 'dependencies': scenes},
  {'name': 'store', 'sources': files('store.c'), 'dependencies': store_fixture},
]
