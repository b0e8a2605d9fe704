model_sources += files(
  'qf-answers.c',
  'qf-assessment.c',
  'qf-candidate.c',
  'qf-document.c',
  'qf-history.c',
  'qf-work.c',
)
