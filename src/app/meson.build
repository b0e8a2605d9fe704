app_dependencies = [
  formats,
  judge,
  render,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
app_resource_dirs = ['ui', 'resources', 'data']
app_source_dirs = []
foreach folder : app_resource_dirs
  app_source_dirs += meson.project_source_root() / folder
endforeach

app_sources = []
subdir('storage')
foreach part : ['editor', 'model', 'pictures', 'review', 'rules', 'testing', 'window']
  subdir(part)
  app_sources += gnome.compile_resources(f'@part@-resources',
    meson.project_source_root() / 'resources' / f'@part@.gresource.xml',
    source_dir: app_source_dirs, c_name: f'qf_@part@')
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
