# The schema "<application ID>.<scene ID>" stores the properties of that scene.
schemas = files(app_id + '.gschema.xml')
foreach scene : ['2048', 'balls', 'wild-tile']
  schemas += files(f'@app_id@.@scene@.gschema.xml')
endforeach

compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)
install_data(schemas, install_dir: datadir / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
