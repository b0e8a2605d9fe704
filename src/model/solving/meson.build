model_sources += files(
  'qf-controller.c',
  'qf-display-state.c',
  'qf-evaluation.c',
  'qf-game.c',
  'qf-scene-builder.c',
  'qf-solution-cache.c',
  'qf-solver.c',
)
