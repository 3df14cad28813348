app_sources += files(
  'announcer.c',
  'cell-grid.c',
  'desktop-style.c',
  'input.c',
  'node-cache.c',
  'scene-view.c',
)
app_resources += files('accent.css')
