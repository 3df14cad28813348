unit_tests += {'name': 'cli/commands', 'sources': files('commands.c'), 'dependencies': scenes}
unit_tests += {'name': 'cli/import-commands', 'sources': files('import.c'), 'dependencies': core}
unit_tests += {'name': 'cli/power-up-commands', 'sources': files('power-ups.c'), 'dependencies': core}
unit_tests += {'name': 'cli/render-clips', 'sources': files('render-clips.c'), 'dependencies': test_pictures}
unit_tests += {'name': 'cli/system', 'sources': files('system.c'), 'dependencies': core}

# AddressSanitizer reserves terabytes of address space, so it cannot start under such a limit.
if not get_option('b_sanitize').contains('address')
  unit_tests += {'name': 'cli/memory-limit', 'sources': files('memory-limit.c'), 'dependencies': core}
endif

subdir('coach')
subdir('example')
