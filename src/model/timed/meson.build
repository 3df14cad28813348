model_sources += files('easing.c', 'motion.c', 'timeline.c')
