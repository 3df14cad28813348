unit_tests += [
  {'name': 'scenes/basics', 'sources': files('basics.c'), 'dependencies': test_pictures},
  {'name': 'scenes/lessons', 'sources': files('lessons.c'), 'dependencies': test_pictures},
  {'name': 'scenes/listings', 'sources': files('listings.c'), 'dependencies': [scenes, locale_directory], 'depends': test_locales},
]
