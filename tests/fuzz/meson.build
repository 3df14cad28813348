# ./run links these with libFuzzer. Compiling them here keeps them in step with the model.
static_library('fuzz-targets',
  'board-text.c',
  'game-code.c',
  'game-file.c',
  'gnome-save.c',
  'import-json.c',
  'import-text.c',
  'weights.c',
  dependencies: [core.partial_dependency(compile_args: true, includes: true), test_support],
)
