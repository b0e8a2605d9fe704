app_sources += files(
  'qf-export-actions.c',
  'qf-import-dialog.c',
  'qf-importer.c',
)
