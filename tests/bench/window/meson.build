probe = declare_dependency(
  sources: files('probe.c'),
  dependencies: [scenes, e2e_harness, dependency('xdamage', required: false, disabler: true)],
)

if probe.found()
  foreach name : ['features', 'frames', 'moves']
    benchmarks += {'name': name, 'sources': files(name + '.c'), 'dependencies': probe}
  endforeach
endif
