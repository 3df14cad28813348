app_sources = files(
  'application.c',
  'keyboard.c',
  'preferences.c',
  'save-status.c',
  'scene-menu.c',
  'scene-page.c',
  'window.c',
)
# Each of these is a resource under its base name. A scene's page is "<scene ID>.ui".
app_resources = files('style.css', 'window.ui')
subdir('export')
subdir('help')
subdir('scene-view')
subdir('widgets')
subdir('pages/2048')
subdir('pages/balls')
subdir('pages/basics')
subdir('pages/blocks')
subdir('pages/timed')
subdir('pages/wild-tile')

resources = gnome.compile_resources('resources',
  configure_file(
    command: [list_resources, app_path, app_resources],
    output: 'resources.xml',
    capture: true,
  ),
  c_name: 'tc',
)

app = declare_dependency(
  link_whole: static_library('app', app_sources, resources,
    include_directories: src_dir,
    dependencies: [glib, gmodule, adwaita],
  ),
  # GtkBuilder finds our widget types and callbacks by name.
  link_args: '-Wl,--export-dynamic',
  dependencies: [scenes, gmodule, adwaita],
)
