core_sources += files(
  'coach-loader.c',
  'coach-records.c',
  'coach-tasks.c',
  'game-advisor.c',
  'game-rater.c',
)
