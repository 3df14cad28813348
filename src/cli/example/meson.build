cli_sources += files('example.c')
