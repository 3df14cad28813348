scenes_sources += files(
  'chain.c',
  'distance.c',
  'oscillation.c',
  'timed-graph.c',
  'timed-painter.c',
  'timed-scene.c',
)
