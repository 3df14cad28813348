benchmarks += {
  'name': 'teaching',
  'sources': files('teaching.c'),
  'dependencies': [core, scripted_players],
}
