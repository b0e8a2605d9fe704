app_dependencies = [
  formats,
  judge,
  render,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

app_sources = [resources]
foreach part : [
  'common', 'editor', 'model', 'pictures', 'review', 'rules', 'sidebar', 'storage', 'testing',
  'window',
]
  subdir(part)
endforeach

installed_schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

# Linked whole, since nothing refers to the resources by name.
app = declare_dependency(
  link_whole: static_library('app', app_sources, dependencies: app_dependencies,
                             c_args: f'-DQF_SCHEMA_DIR="@installed_schema_dir@"'),
  include_directories: '.',
  dependencies: app_dependencies,
)

quadflip = executable('quadflip', 'main.c', dependencies: app, install: true)

# The program finds its schema beside itself, so that it runs from the build folder too.
custom_target('schema-beside-program',
  input: schemas,
  output: 'gschemas.compiled',
  command: ['cp', '@INPUT@', '@OUTPUT@'],
  build_by_default: true,
)
