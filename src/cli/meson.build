cli_sources = files(
  'balls-options.c',
  'command.c',
  'console.c',
  'main.c',
  'render.c',
  'replay.c',
  'scenes.c',
)
subdir('coach')
subdir('example')
