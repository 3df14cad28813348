foreach name : ['board', 'board-text', 'game', 'game-code', 'game-file', 'gnome-save', 'journal', 'play-clock', 'records']
  unit_tests += {'name': 'model/' + name, 'sources': files(name + '.c'), 'dependencies': model}
endforeach

unit_tests += {'name': 'model/power-ups', 'sources': files('power-ups.c'), 'dependencies': model}
