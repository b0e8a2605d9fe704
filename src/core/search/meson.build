core_sources += files(
  'qf-coset.c',
  'qf-parts.c',
  'qf-prover.c',
  'qf-best-set.c',
  'qf-search.c',
  'qf-ties.c',

  'decoding/qf-decoder.c',
  'decoding/qf-information-sets.c',
  'decoding/qf-trial.c',

  'split/qf-classes.c',
  'split/qf-pairing.c',
  'split/qf-rounds.c',
  'split/qf-shortlist.c',
  'split/qf-split.c',

  'sweep/qf-sweep.c',
  'sweep/qf-tasks.c',
  'sweep/qf-terms.c',
  'sweep/qf-walsh.c',
)
search_includes = include_directories('decoding', 'split', 'sweep')
