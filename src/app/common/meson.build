app_sources += files(
  'qf-activity.c',
  'qf-feedback.c',
  'qf-figure.c',
  'qf-file-chooser.c',
  'qf-widgets.c',
)
