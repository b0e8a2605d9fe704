model_sources += files(
  'qf-draft.c',
  'qf-editor-gestures.c',
  'qf-editor.c',
  'qf-gesture.c',
  'qf-operation.c',
  'qf-plane.c',
  'qf-selection.c',
  'qf-wire-tool.c',
)
