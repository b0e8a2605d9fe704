judge_sources += files(
  'qf-inputs.c',
  'qf-shrink.c',
  'qf-stress.c',
)
