core_sources += files(
  'qf-chase.c',
  'qf-echelon.c',
  'qf-elimination.c',
  'qf-fliptile-solver.c',
  'qf-polynomial.c',
  'qf-repair.c',
  'qf-system-cache.c',
  'qf-system.c',
)
