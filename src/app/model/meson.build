app_sources += files(
  'qf-document.c',
  'qf-history.c',
  'qf-job.c',
  'qf-lane.c',
  'qf-settings.c',
)
