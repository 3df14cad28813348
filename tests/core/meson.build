unit_tests += {'name': 'core/file-io', 'sources': files('file-io.c'), 'dependencies': core}

subdir('store')
subdir('coach')
subdir('import')

foreach name : ['game-controller', 'game-store', 'power-up-games']
  unit_tests += {'name': 'core/' + name, 'sources': files(name + '.c'), 'dependencies': store_fixture}
endforeach
