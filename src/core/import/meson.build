core_sources += files('android-record.c', 'import-io.c', 'import.c', 'json.c', 'web-state.c')
