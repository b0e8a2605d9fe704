model_sources += files(
  'qf-file-follower.c',
  'qf-recovery-copy.c',
  'qf-recovery.c',
)
