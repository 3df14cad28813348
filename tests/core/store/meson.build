store_fixture = declare_dependency(
  link_with: static_library('store-fixture', 'store-fixture.c',
    include_directories: [src_dir, '../..'],
    dependencies: gio,
  ),
  dependencies: core,
)

unit_tests += {'name': 'core/run-history', 'sources': files('run-history.c'), 'dependencies': core}
unit_tests += [
  {'name': 'core/migration', 'sources': files('migration.c'), 'dependencies': store_fixture, 'depends': compiled_schemas},
  {'name': 'core/standing', 'sources': files('standing.c'), 'dependencies': store_fixture},
  {'name': 'core/property', 'sources': files('property.c'), 'dependencies': store_fixture, 'env': fast_unwind_env},
]
