model_sources += files(
  'qf-best-counter.c',
  'qf-explainer.c',
  'qf-game.c',
  'qf-review.c',
  'qf-scene-job.c',
  'qf-solver.c',
)
