app_sources += files(
  'qf-activity.c',
  'qf-feedback.c',
  'qf-figure.c',
  'qf-file-chooser.c',
  'qf-names.c',
  'qf-size-rows.c',
  'qf-toast.c',
  'qf-widgets.c',
)
