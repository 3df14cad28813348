# source-view.c loads it when it is first needed, so it is required here but not linked.
dependency('gtksourceview-5')
gmodule = dependency('gmodule-no-export-2.0')

excerpts = custom_target(
  input: model_sources + scenes_sources,
  output: 'excerpts.txt',
  command: [find_program('extract-excerpts'), '@INPUT@'],
  capture: true,
)

app_sources += files('excerpts.c', 'help-panel.c', 'shortcuts.c', 'source-view.c')
app_sources += gnome.compile_resources('excerpt-resources', 'excerpts.gresource.xml',
  dependencies: excerpts,
  c_name: 'tc_excerpts',
)
app_resources += files('help-panel.ui')
