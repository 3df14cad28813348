app_sources += files(
  'clipboard-import.c',
  'game-saver.c',
  'inner-button.c',
  'labelled-switch.c',
  'ltr-box.c',
  'navigation-stack.c',
  'notification-area.c',
  'play-button.c',
  'reset-dialog.c',
  'shrink-bin.c',
  'speed-button.c',
  'subpage.c',
)
app_resources += files('subpage.ui')
