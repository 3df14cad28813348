# Reading LINGUAS through fs makes meson notice a new language.
catalogs = i18n.gettext(meson.project_name(),
  languages: fs.read('LINGUAS').split(),
  preset: 'glib',
)[0]
