app_sources += files(
  'qf-alerts.c',
  'qf-dialog.c',
  'qf-figure.c',
  'qf-file-chooser.c',
  'qf-layout.c',
  'qf-toasts.c',
  'qf-widgets.c',
)
