model_sources += files(
  'qf-document.c',
  'qf-edit-target.c',
  'qf-history.c',
  'qf-origin.c',
)
