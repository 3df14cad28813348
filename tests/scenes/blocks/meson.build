unit_tests += {'name': 'scenes/blocks', 'sources': [files('blocks.c'), scene_driver], 'dependencies': scenes}
