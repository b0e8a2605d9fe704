app_sources += files(
  'qf-guide.c',
  'qf-lessons.c',
  'qf-reach-pad.c',
  'qf-rules-panel.c',
)
