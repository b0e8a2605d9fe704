formats_sources = files(
  'qf-board.c',
  'qf-digits.c',
  'qf-header.c',
  'qf-pbm.c',
  'qf-photo.c',
  'qf-picture.c',
  'qf-read-answer.c',
  'qf-read.c',
  'qf-record.c',
  'qf-save.c',
  'qf-sink.c',
  'qf-source.c',
  'qf-text.c',
  'qf-token.c',
  'qf-validate.c',
  'qf-write.c',
)

gdk_pixbuf = dependency('gdk-pixbuf-2.0')
formats_dependencies = [core, gdk_pixbuf, dependency('cairo'), dependency('gio-unix-2.0')]
formats = declare_dependency(
  link_with: static_library('formats', formats_sources, dependencies: formats_dependencies),
  include_directories: '.',
  dependencies: core,
)
