app_sources += files(
  'qf-activity.c',
  'qf-dialog.c',
  'qf-feedback.c',
  'qf-figure.c',
  'qf-file-chooser.c',
  'qf-layout.c',
  'qf-widgets.c',
)
