app_sources += files('code-pair.c', 'example-chooser.c', 'explanation.c', 'gallery.c', 'listing-view.c')
app_resources += files(
  'basics.ui',
  'example-chooser.ui',
  'gallery.css',
  'gallery.ui',
  'listing-view.ui',
)
