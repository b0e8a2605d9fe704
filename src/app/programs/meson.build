app_sources += files(
  'qf-test-command.c',
  'qf-test-dialog.c',
  'qf-tester.c',
)
