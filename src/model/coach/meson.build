model_sources += files(
  'autoplay.c',
  'bitboard.c',
  'bits-map.c',
  'book.c',
  'coach.c',
  'exact-search.c',
  'general-search.c',
  'network-search.c',
  'network.c',
  'review.c',
  'solver.c',
  'table.c',
  'weights.c',
)
subdir('teaching')
