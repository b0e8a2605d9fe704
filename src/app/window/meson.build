app_sources += files(
  'qf-activity.c',
  'qf-application.c',
  'qf-feedback.c',
  'qf-header.c',
  'qf-new-dialog.c',
  'qf-opener.c',
  'qf-puzzle-switch.c',
  'qf-recovery-offer.c',
  'qf-saver.c',
  'qf-size-rows.c',
  'qf-toast.c',
  'qf-window.c',
)
