model_sources += files(
  'qf-examples.c',
  'qf-importer.c',
  'qf-recovery-copy.c',
  'qf-recovery.c',
  'qf-source.c',
)
