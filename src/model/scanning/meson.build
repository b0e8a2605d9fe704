model_sources += files(
  'qf-scan-editor.c',
  'qf-screenshot.c',
)
