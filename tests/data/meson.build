test('translations', find_program('test-translations'),
  workdir: meson.project_source_root(),
  suite: 'data',
  env: test_env,
  protocol: 'tap',
)

test('mime-type', find_program('test-mime-type'),
  args: [translated['mime.xml'].full_path(), translated['desktop'].full_path()],
  depends: [translated['mime.xml'], translated['desktop']],
  workdir: meson.project_source_root(),
  suite: 'data',
  env: test_env,
  protocol: 'tap',
)

foreach name, command : {
  'desktop-file': ['desktop-file-validate', [translated['desktop']]],
  'metainfo': ['appstreamcli', ['validate', '--no-net', '--explain', translated['metainfo.xml']]],
  'schemas': ['glib-compile-schemas', ['--strict', '--dry-run', meson.project_source_root() / 'data/schemas']],
}
  validator = find_program(command[0], required: false)
  if validator.found()
    test(name, validator, args: command[1], suite: 'data', env: test_env)
  endif
endforeach
