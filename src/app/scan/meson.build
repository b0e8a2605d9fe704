app_sources += files(
  'qf-scan-dialog.c',
  'qf-scan-overlay.c',
  'qf-scan-view.c',
  'qf-swatches.c',
)
