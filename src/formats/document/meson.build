formats_sources += files(
  'qf-answer-source.c',
  'qf-contents.c',
  'qf-document-file.c',
  'qf-payload.c',
  'qf-portable-paths.c',
  'qf-program-setup.c',
)
