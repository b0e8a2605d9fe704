core_sources += files(
  'qf-descent.c',
  'qf-equations.c',
  'qf-howell.c',
  'qf-modular-part.c',
  'qf-modular-solver.c',
  'qf-residues.c',
  'qf-wanderer.c',
)
