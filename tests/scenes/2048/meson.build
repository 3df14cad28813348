foreach name : ['board-drawing', 'drill-scene', 'editor-scene', 'game-scene', 'game-text', 'palette', 'power-up-scenes', 'replay-scene']
  unit_tests += {
    'name': 'scenes/' + name,
    'sources': [files(name + '.c'), scene_driver],
    'dependencies': test_pictures,
  }
endforeach
unit_tests += {'name': 'scenes/celebration', 'sources': files('celebration.c'), 'dependencies': [scenes, store_fixture]}
