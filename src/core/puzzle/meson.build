core_sources += files(
  'qf-answer.c',
  'qf-problem.c',
  'qf-puzzle.c',
  'qf-solution.c',
  'qf-verdict.c',
)
