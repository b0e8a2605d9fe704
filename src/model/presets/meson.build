model_sources += files(
  'qf-examples.c',
  'qf-presets.c',
  'qf-preview.c',
)
