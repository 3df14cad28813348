app_sources += files('clip-dialog.c', 'destination.c', 'export.c', 'frame.c')
app_resources += files('clip-dialog.ui')
