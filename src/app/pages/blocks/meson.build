app_resources += files('blocks.ui')
