scene_driver = files('scene-driver.c')

unit_tests += [
  {'name': 'scenes/clips', 'sources': files('clips.c'), 'dependencies': test_pictures},
  {'name': 'scenes/contract', 'sources': files('contract.c'), 'dependencies': test_pictures},
  {'name': 'scenes/draw-method', 'sources': files('draw-method.c'), 'dependencies': test_pictures},
  {
    'name': 'scenes/settings',
    'sources': files('settings.c'),
    'dependencies': scenes,
    'depends': compiled_schemas,
  },
]

subdir('2048')
subdir('balls')
subdir('basics')
subdir('blocks')
subdir('timed')
subdir('wild-tile')
