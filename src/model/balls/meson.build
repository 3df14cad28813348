model_sources += files('gather-loop.c', 'particle-system.c', 'pattern.c')
