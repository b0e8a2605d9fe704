model_sources += files(
  'qf-comparer.c',
  'qf-game.c',
  'qf-presentation.c',
  'qf-review.c',
  'qf-scene-job.c',
  'qf-solution-cache.c',
  'qf-solver.c',
)
