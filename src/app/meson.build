app_dependencies = [
  model,
  package,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

app_sources = [resources]
app_folders = ['canvas', 'common', 'compat', 'dialogs', 'programs', 'rules', 'scan', 'sidebar', 'start', 'window']
foreach folder : app_folders
  subdir(folder)
endforeach
app_includes = include_directories(app_folders)

# Linked whole, since nothing refers to the resources by name.
app = declare_dependency(
  link_whole: static_library('app', app_sources, include_directories: app_includes,
                             dependencies: app_dependencies),
  include_directories: app_includes,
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
