app_sources += files(
  'qf-examples.c',
  'qf-recent.c',
  'qf-recovery.c',
  'qf-source.c',
  'qf-stash.c',
  'qf-work.c',
)
