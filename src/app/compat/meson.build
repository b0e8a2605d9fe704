app_sources += files(
  'qf-focus.c',
  'qf-names.c',
  'qf-toast.c',
)
