model_sources += files(
  'qf-command-line.c',
  'qf-grader.c',
  'qf-test-job.c',
  'qf-test-table.c',
  'qf-tester.c',
)
