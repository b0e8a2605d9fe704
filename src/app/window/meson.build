app_sources += files(
  'qf-application.c',
  'qf-banner.c',
  'qf-confirm-loss.c',
  'qf-header-bar.c',
  'qf-import.c',
  'qf-open-actions.c',
  'qf-opener.c',
  'qf-puzzle-switch.c',
  'qf-recent.c',
  'qf-recovery-offer.c',
  'qf-saver.c',
  'qf-window.c',
)
