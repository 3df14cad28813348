model_sources += files(
  'calls.c',
  'chapters/curves.c',
  'chapters/images.c',
  'chapters/shapes.c',
  'chapters/strokes.c',
  'chapters/transforms.c',
  'chapters/window.c',
  'examples.c',
  'step-code.c',
)
