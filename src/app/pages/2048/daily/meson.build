app_sources += files('calendar.c', 'daily-page.c')
app_resources += files('calendar.ui', 'daily-page.ui')
