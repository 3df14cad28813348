scripted_players = declare_dependency(
  link_with: static_library('scripted-players', 'experiments.c', 'players.c',
    include_directories: src_dir,
    dependencies: glib,
  ),
  dependencies: model,
)

foreach name : ['advice', 'drill', 'progress', 'teaching']
  unit_tests += {
    'name': 'model/' + name,
    'sources': files(name + '.c'),
    'dependencies': [shipped_coach, scripted_players],
  }
endforeach
