app_sources += files(
  'qf-activity.c',
  'qf-feedback.c',
)
