app_sources += files(
  'qf-new-dialog.c',
  'qf-pictured-button.c',
  'qf-reach-pad.c',
  'qf-rules-page.c',
  'qf-side-pages.c',
  'qf-symbols-dialog.c',
)
