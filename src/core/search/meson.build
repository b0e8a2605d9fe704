core_sources += files(
  'qf-coset.c',
  'qf-decoder.c',
  'qf-information-sets.c',
  'qf-record.c',
  'qf-search.c',
  'qf-sweep.c',
  'qf-terms.c',
  'qf-trial.c',
  'qf-walsh.c',
  'qf-worker-pool.c',
)
