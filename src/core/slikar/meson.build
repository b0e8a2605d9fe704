core_sources += files(
  'qf-painting.c',
  'qf-position.c',
  'qf-quadtree.c',
  'qf-slikar-explain.c',
  'qf-slikar-judge.c',
  'qf-slikar-kinds.c',
  'qf-slikar-optima.c',
  'qf-slikar-scene.c',
  'qf-slikar.c',
  'qf-square.c',
)
