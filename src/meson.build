src_dir = include_directories('.')
list_resources = find_program('list-resources')

# Each layer is linked whole into its tests, so a call into a higher layer fails to link.
subdir('model')
subdir('core')
subdir('paint')
subdir('scenes')
subdir('app')
subdir('cli')
subdir('trainer')

# Built here, one folder below the build root, the programs find ../share as if installed.
tilecade = executable('tilecade', 'app/main.c', dependencies: app, install: true)
tilecade_cli = executable('tilecade-cli', cli_sources, dependencies: scenes, install: true)
