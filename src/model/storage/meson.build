model_sources += files(
  'qf-arrival.c',
  'qf-examples.c',
  'qf-file-follower.c',
  'qf-importer.c',
  'qf-preview.c',
  'qf-presets.c',
  'qf-recovery-copy.c',
  'qf-recovery.c',
)
