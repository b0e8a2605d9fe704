core_sources += files(
  'qf-branch-search.c',
  'qf-equations.c',
  'qf-howell.c',
  'qf-modular-part.c',
  'qf-modular-solver.c',
  'qf-residues.c',
  'qf-local-search.c',
)
