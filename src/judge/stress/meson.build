judge_sources += files(
  'qf-stress-inputs.c',
  'qf-shrink.c',
  'qf-stress.c',
)
