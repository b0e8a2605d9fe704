app_sources += files(
  'qf-clicks.c',
  'qf-focus.c',
  'qf-names.c',
  'qf-popovers.c',
  'qf-safe-toast.c',
)
