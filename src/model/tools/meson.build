model_sources += files(
  'qf-camera.c',
  'qf-cursor.c',
  'qf-describe.c',
  'qf-draft.c',
  'qf-editor.c',
  'qf-gesture.c',
  'qf-operation.c',
  'qf-panes.c',
  'qf-plane.c',
  'qf-presenter.c',
  'qf-selection.c',
  'qf-wiring.c',
)
