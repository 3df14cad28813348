trainer_library = static_library('trainer',
  'book-builder.c',
  'checkpoints.c',
  'learner.c',
  'snake.c',
  'table-builder.c',
  'tables.c',
  dependencies: model,
)
trainer = declare_dependency(link_with: trainer_library, dependencies: core)
executable('tilecade-train', 'main.c', dependencies: trainer)
