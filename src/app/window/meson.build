app_sources += files(
  'qf-application.c',
  'qf-focus.c',
  'qf-header.c',
  'qf-new-dialog.c',
  'qf-opener.c',
  'qf-puzzle-switch.c',
  'qf-recovery-offer.c',
  'qf-saver.c',
  'qf-window.c',
)
