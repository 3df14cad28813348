model_sources += files('run-result.c', 'run.c')
