core_sources = files(
  'file-io.c',
  'game-controller.c',
  'game-io.c',
  'game-links.c',
  'game-store.c',
  'installation.c',
  'settings.c',
  'terminal.c',
)
subdir('coach')
subdir('controller')
subdir('import')
subdir('store')

core = declare_dependency(
  link_whole: static_library('core', core_sources,
    include_directories: src_dir,
    dependencies: [glib, gio, json],
  ),
  dependencies: [model, gio, json],
)
