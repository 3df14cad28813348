scenes_sources += files(
  'ball-bins.c',
  'ball-painter.c',
  'ball-palette.c',
  'balls-scene.c',
  'greeting.c',
  'word-pattern.c',
)
