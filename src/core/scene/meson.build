core_sources += files(
  'qf-answer-group.c',
  'qf-comparison.c',
  'qf-explanation.c',
  'qf-diagram.c',
  'qf-scene.c',
)
