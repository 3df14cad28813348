# A disabler wherever a part of the desktop is missing, as it is inside flatpak-builder.
optional = {'required': false, 'disabler': true}
harness_dependencies = [
  glib,
  gio,
  dependency('x11', kwargs: optional),
  dependency('xtst', kwargs: optional),
  dependency('atspi-2', kwargs: optional),
]
harness_programs = [
  find_program('Xvfb', kwargs: optional),
  find_program('dbus-daemon', kwargs: optional),
  find_program('at-spi2-registryd',
    dirs: ['/usr/libexec', '/usr/lib', '/usr/lib/at-spi2-core'],
    kwargs: optional,
  ),
]

gtk_workarounds = shared_module('gtk-workarounds', 'gtk-workarounds.c', dependencies: adwaita)

e2e_harness = declare_dependency(
  link_with: static_library('e2e-harness', 'accessible.c', 'desktop.c', 'program.c', 'x-input.c',
    c_args: [
      '-DTC_MODULES="@0@"'.format(meson.current_build_dir()),
      '-DTC_GTK_DATA_DIRECTORY="@0@"'.format(dependency('gtk4').get_variable('prefix') / 'share'),
      '-DTC_XVFB="@0@"'.format(harness_programs[0].full_path()),
      '-DTC_DBUS_DAEMON="@0@"'.format(harness_programs[1].full_path()),
      '-DTC_ATSPI_REGISTRY="@0@"'.format(harness_programs[2].full_path()),
    ],
    include_directories: '../..',
    dependencies: harness_dependencies,
  ),
  include_directories: '../..',
  dependencies: harness_dependencies,
)
