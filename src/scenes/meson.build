scenes_sources = files('clip-job.c', 'clip-source.c', 'registry.c', 'scene.c')
subdir('2048')
subdir('balls')
subdir('basics')
subdir('blocks')
subdir('timed')
subdir('wild-tile')

scenes = declare_dependency(
  link_whole: static_library('scenes', scenes_sources, scenes_resources,
    include_directories: src_dir,
    dependencies: [glib, gio, pangocairo],
  ),
  dependencies: paint,
)
