core_sources += files(
  'qf-comparison.c',
  'qf-explanation.c',
  'qf-diagram.c',
  'qf-scene.c',
)
