paint_sources = files(
  'chart.c',
  'color.c',
  'display-list.c',
  'export.c',
  'field.c',
  'gif-encoder.c',
  'locale-format.c',
  'overlay.c',
  'quantizer.c',
  'result-text.c',
  'shapes.c',
  'text.c',
  'theme.c',
  'viewport.c',
)

paint = declare_dependency(
  link_whole: static_library('paint', paint_sources,
    include_directories: src_dir,
    dependencies: [glib, gio, giflib, pangocairo],
  ),
  dependencies: [core, giflib, pangocairo],
)
