app_sources += files(
  'qf-answers.c',
  'qf-assessment.c',
  'qf-candidate.c',
  'qf-explainer.c',
  'qf-game.c',
  'qf-review.c',
  'qf-solver.c',
  'qf-staging.c',
  'qf-tally.c',
)
