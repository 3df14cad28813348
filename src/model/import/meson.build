model_sources += files('board-editor.c', 'board-grid.c', 'board-lexer.c', 'board-reader.c')
