model_sources += files(
  'qf-camera.c',
  'qf-cursor.c',
  'qf-describe.c',
  'qf-panes.c',
  'qf-view-model.c',
)
