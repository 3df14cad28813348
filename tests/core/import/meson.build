unit_tests += {'name': 'core/import', 'sources': files('import.c'), 'dependencies': core}
unit_tests += {'name': 'core/import-json', 'sources': files('json.c'), 'dependencies': core}
