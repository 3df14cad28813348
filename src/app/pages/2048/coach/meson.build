app_sources += files(
  'coach-bar.c',
  'coach-navigation.c',
  'drill-page.c',
  'finding-row.c',
  'progress-group.c',
  'review-page.c',
)
app_resources += files(
  'coach-bar.ui',
  'coach.css',
  'drill-page.ui',
  'finding-row.ui',
  'progress-group.ui',
  'review-page.ui',
)
