program = get_option('prefix') / get_option('bindir') / 'tilecade'
desktop_data = {
  'APP_ID': app_id,
  'DEVELOPER_ID': fs.stem(app_id),
  'HOMEPAGE': homepage,
  'MIME_TYPE': 'application/x-tilecade-game',
  'PROGRAM': program.contains(' ') ? f'"@program@"' : program,
  'SCREENSHOTS': '@0@/raw/v@1@/docs/screenshots'.format(homepage, meson.project_version()),
  'VERSION': meson.project_version(),
}

translated = {}
foreach suffix, file : {
  'desktop': {'type': 'desktop', 'folder': 'applications'},
  'metainfo.xml': {'type': 'xml', 'folder': 'metainfo'},
  'mime.xml': {'type': 'xml', 'folder': 'mime/packages'},
}
  template = f'tilecade.@suffix@.in'
  translated += {suffix: i18n.merge_file(
    input: configure_file(input: template, output: template, configuration: desktop_data),
    output: f'@app_id@.@suffix@',
    type: file['type'],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file['folder'],
  )}
endforeach

configure_file(
  input: 'tilecade.service.in',
  output: app_id + '.service',
  configuration: desktop_data,
  install_dir: datadir / 'dbus-1' / 'services',
)

foreach page : ['tilecade.6', 'tilecade-cli.6']
  install_man(configure_file(input: page + '.in', output: page, configuration: desktop_data))
endforeach

install_subdir('icons', install_dir: datadir)

gnome.post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
