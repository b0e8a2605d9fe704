formats_sources = files(
  'qf-file-names.c',
  'qf-input.c',
  'qf-output.c',
  'qf-read-text.c',
  'qf-read.c',
  'qf-read-result.c',
  'qf-save.c',
  'qf-write.c',
)
subdir('document')
subdir('pictures')
subdir('text')
formats_includes = include_directories('.', 'document', 'pictures', 'text')

gdk_pixbuf = dependency('gdk-pixbuf-2.0')
formats_dependencies = [core, gdk_pixbuf, dependency('libpng'), dependency('gio-unix-2.0')]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, include_directories: formats_includes,
                            dependencies: formats_dependencies),
  include_directories: formats_includes,
  dependencies: core,
)
