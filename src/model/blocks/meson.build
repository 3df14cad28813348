model_sources += files('block-loop.c')
