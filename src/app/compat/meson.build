app_sources += files(
  'qf-focus.c',
  'qf-names.c',
  'qf-popovers.c',
  'qf-toast.c',
)
