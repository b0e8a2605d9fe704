judge_sources += files(
  'qf-inputs.c',
  'qf-series.c',
  'qf-shrink.c',
  'qf-stress.c',
)
