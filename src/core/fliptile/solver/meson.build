core_sources += files(
  'qf-chase.c',
  'qf-elimination.c',
  'qf-fliptile-solver.c',
  'qf-polynomial.c',
  'qf-system.c',
)
