model_sources += files(
  'qf-arrival.c',
  'qf-importer.c',
)
