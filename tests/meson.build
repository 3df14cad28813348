# No test may reach the user's display, bus, settings or saves.
test_env = environment({
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'DISPLAY': '',
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'TILECADE': tilecade.full_path(),
  'TILECADE_CLI': tilecade_cli.full_path(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'WAYLAND_DISPLAY': '',
})

# For tests that allocate so often that unwinding the slow way would take minutes. Suppressions do
# not match its shorter stacks.
fast_unwind_env = test_env
fast_unwind_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=1')

# Each folder lists its programs here as {'name', 'sources', 'dependencies'}. The part of a name
# before the slash is its suite.
unit_tests = []
benchmarks = []

subdir('support')
subdir('model')
subdir('core')
subdir('paint')
subdir('scenes')
subdir('app')
subdir('cli')
subdir('trainer')
subdir('data')
subdir('e2e')
subdir('e2e/gallery')
subdir('fuzz')
subdir('bench')

# Programs stand beside tests/, one folder below the build root, so that they find ../share too.
foreach program : unit_tests
  suite = program['name'].split('/')[0]
  test(program['name'].split('/')[1],
    executable('test-' + program['name'].replace('/', '-'), program['sources'],
      dependencies: [program['dependencies'], test_support],
    ),
    suite: suite,
    env: program.get('env', test_env),
    depends: [tilecade_cli, program.get('depends', [])],
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach program : benchmarks
  benchmark(program['name'],
    executable('bench-' + program['name'], program['sources'],
      dependencies: [program['dependencies'], test_support],
    ),
    env: test_env,
    depends: tilecade_cli,
    timeout: 1800,
    verbose: true,
  )
endforeach
