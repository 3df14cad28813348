app_sources += files('greeting-entry.c', 'style-button.c')
app_resources += files('balls.css', 'balls.ui', 'greeting-entry.ui')
