cli_sources += files('autoplay.c', 'hint.c', 'match.c', 'review.c')
