core_sources += files(
  'qf-bits.c',
  'qf-draw.c',
  'qf-grid.c',
  'qf-transform.c',
)
