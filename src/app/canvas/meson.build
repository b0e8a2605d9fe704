app_sources += files(
  'qf-canvas-area.c',
  'qf-canvas.c',
  'qf-clipboard.c',
  'qf-edit-actions.c',
  'qf-keys.c',
  'qf-panel-texture.c',
  'qf-pointer.c',
  'qf-status-line.c',
  'qf-toolbar.c',
  'qf-view-actions.c',
  'qf-view-switcher.c',
  'qf-workspace.c',
)
