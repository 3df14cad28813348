scenes_sources += files(
  'board-layout.c',
  'board-paint.c',
  'board-scene.c',
  'board-speech.c',
  'game-info.c',
  'game-scene.c',
  'hint-paint.c',
  'outcome.c',
  'palette.c',
  'replay-scene.c',
  'scoreboard.c',
  'tile-renderer.c',
)
