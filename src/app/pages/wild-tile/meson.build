app_sources += files('best-runs-page.c', 'run-commands.c', 'run-counter.c')
app_resources += files('best-runs-page.ui', 'run-counter.ui', 'wild-tile.ui')
