formats_sources += files(
  'qf-pbm.c',
  'qf-photo.c',
  'qf-pixbuf.c',
)
