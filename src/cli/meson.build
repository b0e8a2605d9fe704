cli_sources = files(
  'main.c',
  'qf-arguments.c',
  'qf-check-result.c',
  'qf-files.c',
  'qf-json.c',
  'qf-load.c',
  'qf-picture.c',
  'qf-run-options.c',
  'qf-solving.c',
  'qf-watch.c',
)
subdir('commands')

quadflip_cli = executable('quadflip-cli', cli_sources,
  dependencies: [formats, judge, package, render, scan],
  install: true,
)
