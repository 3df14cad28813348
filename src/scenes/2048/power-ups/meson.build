scenes_sources += files('choice-paint.c', 'power-up-input.c', 'power-up-text.c')
