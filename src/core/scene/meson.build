core_sources += files(
  'qf-comparison.c',
  'qf-explanation.c',
  'qf-panel.c',
  'qf-scene.c',
)
