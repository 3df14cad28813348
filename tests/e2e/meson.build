subdir('harness')

app_fixture = declare_dependency(
  link_with: static_library('app-fixture', 'app-fixture.c', dependencies: [e2e_harness, paint]),
  dependencies: [e2e_harness, paint, test_support],
)

text_source = executable('text-source', 'text-source.c', dependencies: adwaita)

topics = [
  'coach',
  'coaching',
  'daily',
  'focus',
  'history',
  'importing',
  'input',
  'monkey',
  'outcome',
  'power-ups',
  'reliability',
  'save-failure',
  'saving',
  'scenes',
  'screen-reader',
  'session',
]

foreach topic : topics
  test(topic, executable('test-' + topic, topic + '.c', dependencies: [app_fixture, scenes]),
    suite: 'e2e',
    env: fast_unwind_env,
    depends: [tilecade, compiled_schemas, gtk_workarounds, text_source],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
