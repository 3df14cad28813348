foreach name : ['board-editor', 'board-reader']
  unit_tests += {'name': 'model/' + name, 'sources': files(name + '.c'), 'dependencies': model}
endforeach
