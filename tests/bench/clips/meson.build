benchmarks += {'name': 'clips', 'sources': files('clips.c'), 'dependencies': test_pictures}
