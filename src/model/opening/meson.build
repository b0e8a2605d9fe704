model_sources += files(
  'qf-classify.c',
  'qf-file-groups.c',
  'qf-file-summary.c',
  'qf-grid-folder.c',
  'qf-importer.c',
  'qf-open-result.c',
  'qf-pairs.c',
  'qf-reloader.c',
)
