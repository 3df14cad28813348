foreach name : ['desktop-style', 'node-cache']
  unit_tests += {'name': 'app/' + name, 'sources': files(name + '.c'), 'dependencies': [app, test_pictures]}
endforeach
