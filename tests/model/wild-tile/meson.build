foreach name : ['run', 'targets']
  unit_tests += {'name': 'model/' + name, 'sources': files(name + '.c'), 'dependencies': model}
endforeach
