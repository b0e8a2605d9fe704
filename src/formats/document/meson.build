formats_sources += files(
  'qf-answer-source.c',
  'qf-contents.c',
  'qf-document-file.c',
  'qf-payload.c',
  'qf-program-setup.c',
)
