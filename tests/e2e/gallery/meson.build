foreach topic : ['gallery', 'gtk-programs']
  test(topic, executable('test-' + topic, topic + '.c', dependencies: [app_fixture, test_pictures]),
    suite: 'e2e',
    env: fast_unwind_env,
    depends: [tilecade, compiled_schemas, gtk_workarounds],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
