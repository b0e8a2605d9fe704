judge_sources = files(
  'qf-attempt.c',
  'qf-inputs.c',
  'qf-run.c',
  'qf-series.c',
  'qf-shrink.c',
  'qf-stress.c',
  'qf-supervisor.c',
  'qf-test-set.c',
)
judge_dependencies = [formats, dependency('gio-unix-2.0')]

judge = declare_dependency(
  link_with: static_library('judge', judge_sources, dependencies: judge_dependencies),
  include_directories: '.',
  dependencies: judge_dependencies,
)

subdir('package')
