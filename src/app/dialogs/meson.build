app_sources += files(
  'qf-crop-view.c',
  'qf-export-actions.c',
  'qf-export-dialog.c',
  'qf-guide.c',
  'qf-import-dialog.c',
  'qf-lessons.c',
  'qf-package-dialog.c',
  'qf-resize-dialog.c',
  'qf-size-rows.c',
)
