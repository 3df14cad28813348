model_sources = files('daily-seed.c', 'direction.c', 'error.c', 'random.c')
subdir('2048')
subdir('balls')
subdir('basics')
subdir('blocks')
subdir('coach')
subdir('import')
subdir('timed')
subdir('wild-tile')

model = declare_dependency(
  link_whole: static_library('model', model_sources,
    include_directories: src_dir,
    dependencies: glib,
  ),
  include_directories: src_dir,
  dependencies: glib,
)
