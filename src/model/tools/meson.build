model_sources += files(
  'qf-camera.c',
  'qf-cursor.c',
  'qf-describe.c',
  'qf-editor-gestures.c',
  'qf-editor.c',
  'qf-operation.c',
  'qf-plane.c',
  'qf-presenter.c',
  'qf-selection.c',
  'qf-stroke.c',
)
