app_sources += files('power-up-bar.c', 'power-up-button.c')
app_resources += files(
  'power-up-bar.ui',
  'power-up-button.ui',
  'power-ups.css',
  'remove-tiles-symbolic.svg',
  'swap-tiles-symbolic.svg',
)
