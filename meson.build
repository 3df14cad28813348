project('tilecade', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.tilecade.Tilecade'
app_path = '/' + app_id.replace('.', '/')
# The address that the ID implies. AppStream requires one; nothing is published there yet.
homepage = 'https://github.com/tilecade/Tilecade'

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib = [dependency('glib-2.0', version: '>= 2.74'), cc.find_library('m')]
gio = dependency('gio-2.0')
json = dependency('json-glib-1.0', version: '>= 1.6')
pangocairo = dependency('pangocairo')
# giflib's releases ship no pkg-config file.
giflib = cc.find_library('gif', has_headers: 'gif_lib.h')
adwaita = [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')]

# Pinning the API to the oldest supported versions keeps one source building on all later ones.
foreach library, version : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  add_project_arguments(
    f'-D@library@_VERSION_MIN_REQUIRED=@library@_VERSION_@version@',
    f'-D@library@_VERSION_MAX_ALLOWED=@library@_VERSION_@version@',
    language: 'c',
  )
endforeach

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Tilecade"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  f'-DTC_APP_ID="@app_id@"',
  f'-DTC_APP_PATH="@app_path@"',
  '-DTC_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their signal gives, and GLib's tables end in optional fields.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')
subdir('tests')

# All that playing needs, and none of the tests.
alias_target('programs', tilecade, tilecade_cli, compiled_schemas, catalogs)
