app_sources += files('playback-controls.c')
app_resources += files('playback-controls.ui')

# The timed animations have one page between them.
foreach scene : ['oscillation', 'distance', 'chain']
  app_resources += configure_file(input: 'timed.ui', output: scene + '.ui', configuration: {'SCENE': scene})
endforeach
