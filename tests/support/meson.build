test_support = declare_dependency(
  link_with: static_library('test-support',
    'android-record.c', 'frames.c', 'random-move.c', 'support.c',
    include_directories: [src_dir, '..'],
    dependencies: glib,
  ),
  include_directories: '..',
)

# For the tests that link the scenes.
test_pictures = declare_dependency(
  link_with: static_library('test-pictures', 'gif.c', 'picture.c',
    include_directories: [src_dir, '..'],
    dependencies: [gio, giflib, pangocairo],
  ),
  dependencies: scenes,
)
