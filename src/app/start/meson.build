app_sources += files(
  'qf-start-page.c',
  'qf-start-tile.c',
)
