model_sources += files(
  'board-text.c',
  'board.c',
  'daily.c',
  'game-code.c',
  'game-file.c',
  'game.c',
  'gnome-save.c',
  'move-text.c',
  'records.c',
  'score-series.c',
)
