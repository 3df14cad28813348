core_sources += files('autoplay.c', 'commands.c', 'moves.c', 'transitions.c')
