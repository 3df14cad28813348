foreach name : ['export', 'result-text', 'viewport']
  unit_tests += {'name': 'paint/' + name, 'sources': files(name + '.c'), 'dependencies': paint}
endforeach
unit_tests += {'name': 'paint/gif-encoder', 'sources': files('gif-encoder.c'), 'dependencies': test_pictures}

# Few systems have these locales installed, so they are compiled from glibc's sources.
test_locales = []
locale_directory = declare_dependency()
if fs.is_dir('/usr/share/i18n/locales')
  locale_directory = declare_dependency(
    compile_args: '-DTC_LOCALE_DIRECTORY="@0@"'.format(meson.current_build_dir()),
  )
  foreach language, encoding : {'fr_FR': 'ISO-8859-1', 'th_TH': 'TIS-620'}
    test_locales += custom_target(
      command: ['localedef', '--no-archive', '-i', language, '-f', encoding, '@OUTPUT@'],
      output: f'@language@.@encoding@',
      build_by_default: true,
    )
  endforeach
  unit_tests += {
    'name': 'paint/locale-format',
    'sources': files('locale-format.c'),
    'dependencies': [paint, locale_directory],
    'depends': test_locales,
  }
endif
