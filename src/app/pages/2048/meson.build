app_sources += files(
  'assist-dialog.c',
  'game-footer.c',
  'game-layout.c',
  'game-page.c',
  'game-row.c',
  'history-page.c',
  'import-export.c',
  'milestone-table.c',
  'palette-group.c',
  'records-page.c',
  'replay-graph.c',
  'replay-page.c',
  'result-buttons.c',
  'size-page.c',
)
app_resources += files(
  '2048-preferences.ui',
  '2048.ui',
  'hint-symbolic.svg',
  'history-page.ui',
  'records-page.ui',
  'replay-page.ui',
  'size-page.ui',
)
subdir('coach')
subdir('daily')
subdir('power-ups')
