core_sources += files(
  'qf-equations.c',
  'qf-howell.c',
  'qf-modular-solver.c',
  'qf-part.c',
  'qf-residues.c',
  'qf-wanderer.c',
)
