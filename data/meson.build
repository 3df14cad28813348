datadir = get_option('datadir')
pkgdatadir = datadir / meson.project_name()

# The programs find their data in ../share, so they run from any prefix. These links give the build
# tree the same shape, so they run from there too.
assert(fs.parent(get_option('prefix') / get_option('bindir')) / 'share' == get_option('prefix') / datadir,
  'datadir must be the folder "share" beside bindir')
foreach link, target : {
  'glib-2.0/schemas': meson.current_build_dir() / 'schemas',
  'icons': meson.current_source_dir() / 'desktop' / 'icons',
  'locale': meson.project_build_root() / 'po',
  meson.project_name(): meson.current_source_dir() / 'coach',
}
  path = meson.project_build_root() / 'share' / link
  run_command('mkdir', '-p', fs.parent(path), check: true)
  run_command('ln', '-sfn', target, path, check: true)
endforeach

subdir('coach')
subdir('schemas')
subdir('desktop')
