basics_lessons = [
  'animation-loop',
  'drawing-area',
  'keyboard',
  'many-objects',
  'paddle-game',
  'pointer',
  'resizing',
  'trails',
]

# The text of generated programs.
basics_resources = files(
  'helpers/add-arc-to.h',
  'helpers/add-arc.h',
  'helpers/add-ellipse.h',
  'helpers/add-quadratic-curve.h',
  'helpers/add-round-rect.h',
  'helpers/draw-image.h',
  'helpers/draw-shadow.h',
  'helpers/fill-text.h',
  'helpers/get-image-data.h',
  'helpers/put-image-data.h',
  'helpers/set-source-conic.h',
  'templates/glue.c.in',
  'templates/glue.js',
)
foreach lesson : basics_lessons
  scenes_sources += files(f'lessons/@lesson@.c')
  basics_resources += files(f'lessons/@lesson@.c', f'lessons/@lesson@.js')
endforeach

scenes_sources += files(
  'basics-info.c',
  'basics.c',
  'drawing-state.c',
  'example-draw.c',
  'example-editor.c',
  'gallery-layout.c',
  'guide-painter.c',
  'handles.c',
  'lesson-player.c',
  'listing.c',
  'page-painter.c',
  'state-panel.c',
  'step-runner.c',
)

scenes_resources = gnome.compile_resources('basics-resources',
  configure_file(
    command: [list_resources, app_path / 'basics', basics_resources],
    output: 'basics-resources.xml',
    capture: true,
  ),
  c_name: 'tc_basics',
)
