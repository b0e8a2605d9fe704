bench_meter = executable('meter', 'meter.c', build_by_default: false)
bench_sources = files(
  'bench.c',
  'job.c',
  'main.c',
  'rows-command.c',
  'rows-design.c',
  'rows-export.c',
  'rows-judge.c',
  'rows-painting.c',
  'rows-png.c',
  'rows-proofs.c',
  'rows-scan.c',
  'rows-search.c',
  'rows-slikar.c',
  'rows-states.c',
)
bench_programs = [bench_meter, quadflip_cli, tested_programs]
bench_dependencies = [formats, judge, render, screenshots]
bench_args = [
  '-DBENCH_CLI="@0@"'.format(quadflip_cli.full_path()),
  '-DBENCH_METER="@0@"'.format(bench_meter.full_path()),
  '-DBENCH_SOLVER="@0@"'.format(tested_programs[0].full_path()),
  '-DBENCH_OPTIMIZATION="@0@"'.format(get_option('optimization')),
]
if get_option('gui')
  bench_sources += files('rows-window.c')
  bench_dependencies += app
  bench_probe = executable('window-probe', 'window-probe.c', 'bench.c', c_args: bench_args,
                           dependencies: [support, app_support])
  bench_programs += bench_probe
  bench_args += [
    '-DBENCH_HAS_WINDOW',
    '-DBENCH_PROBE="@0@"'.format(bench_probe.full_path()),
    '-DBENCH_SCHEMA_DIR="@0@"'.format(schema_dir),
  ]
endif

# Only the baselines are built for this very processor. Quadflip is measured as it is shipped.
bench_baselines = static_library('baselines', 'baselines.c',
  c_args: cc.get_supported_arguments('-march=native'),
  override_options: ['optimization=3'],
  build_by_default: false,
)

bench = executable('bench', bench_sources,
  c_args: bench_args,
  dependencies: bench_dependencies,
  link_with: bench_baselines,
  link_depends: bench_programs,
)
benchmark('targets', bench, timeout: 0, verbose: true)
