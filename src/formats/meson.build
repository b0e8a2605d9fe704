formats_sources = files(
  'qf-board.c',
  'qf-digits.c',
  'qf-input.c',
  'qf-output.c',
  'qf-pbm.c',
  'qf-photo.c',
  'qf-pixbuf.c',
  'qf-read-answer.c',
  'qf-read.c',
  'qf-save.c',
  'qf-text-header.c',
  'qf-text-record.c',
  'qf-text-token.c',
  'qf-text.c',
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
