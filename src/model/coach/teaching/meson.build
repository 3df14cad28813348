model_sources += files(
  'advice.c',
  'afterstate.c',
  'drill-schedule.c',
  'drill-session.c',
  'drill.c',
  'habit.c',
  'progress.c',
  'reason.c',
  'retry.c',
  'sentences.c',
)
