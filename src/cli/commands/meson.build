cli_sources += files(
  'qf-check-command.c',
  'qf-convert-command.c',
  'qf-generate-command.c',
  'qf-grade-command.c',
  'qf-package-command.c',
  'qf-render-command.c',
  'qf-scan-command.c',
  'qf-solve-command.c',
  'qf-stress-command.c',
  'qf-validate-command.c',
)
