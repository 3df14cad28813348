scenes_sources += files(
  'run-clip.c',
  'run-text.c',
  'target-painter.c',
  'wild-tile-info.c',
  'wild-tile-painter.c',
  'wild-tile.c',
)
