subdir('balls')
subdir('coach')
subdir('games')
subdir('window')
