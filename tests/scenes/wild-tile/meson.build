unit_tests += {'name': 'scenes/wild-tile', 'sources': [files('wild-tile.c'), scene_driver], 'dependencies': scenes}
