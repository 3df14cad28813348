subdir('export')
subdir('help')
subdir('scene-view')
