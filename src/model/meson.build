model_sources = files(
  'qf-job.c',
  'qf-session.c',
  'qf-settings.c',
)
model_folders = [
  'document', 'opening', 'presets', 'programs', 'scanning', 'solving', 'storage', 'tools', 'view',
]
foreach folder : model_folders
  subdir(folder)
endforeach
model_includes = include_directories('.', model_folders)

installed_schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

model_dependencies = [formats, judge, render, scan]
model = declare_dependency(
  link_with: static_library('model', model_sources,
    c_args: f'-DQF_SCHEMA_DIR="@installed_schema_dir@"',
    include_directories: model_includes,
    dependencies: model_dependencies,
    build_by_default: false,
  ),
  include_directories: model_includes,
  dependencies: model_dependencies,
)
