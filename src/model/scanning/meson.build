model_sources += files(
  'qf-scanner.c',
  'qf-survey.c',
)
