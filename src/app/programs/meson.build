app_sources += files(
  'qf-grade-dialog.c',
  'qf-grade-launcher.c',
  'qf-grade-strip.c',
  'qf-limits-form.c',
  'qf-program-panel.c',
  'qf-result-row.c',
  'qf-test-results.c',
  'qf-test-texts.c',
)
