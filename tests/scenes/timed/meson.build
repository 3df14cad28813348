unit_tests += {'name': 'scenes/timed', 'sources': [files('timed.c'), scene_driver], 'dependencies': scenes}
