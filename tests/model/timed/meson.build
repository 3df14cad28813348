foreach name : ['easing', 'timeline']
  unit_tests += {'name': 'model/' + name, 'sources': files(name + '.c'), 'dependencies': model}
endforeach
