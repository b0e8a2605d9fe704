core_sources += files(
  'qf-explanation.c',
  'qf-panel.c',
  'qf-scene.c',
)
