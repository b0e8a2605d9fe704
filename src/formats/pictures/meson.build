formats_sources += files(
  'qf-contrast.c',
  'qf-pbm.c',
  'qf-photo.c',
  'qf-picture-header.c',
  'qf-pixbuf.c',
  'qf-png.c',
  'qf-read-picture.c',
)
