scenes_sources += files('blocks-painter.c', 'blocks.c')
