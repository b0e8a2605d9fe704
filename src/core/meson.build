gio = dependency('gio-2.0', version: '>= 2.74')
m4ri = dependency('m4ri')
libm = cc.find_library('m', required: false)

core_sources = files(
  'qf-answer.c',
  'qf-bits.c',
  'qf-control.c',
  'qf-count.c',
  'qf-cpu.c',
  'qf-draw.c',
  'qf-error.c',
  'qf-explanation.c',
  'qf-grid.c',
  'qf-panel.c',
  'qf-problem.c',
  'qf-puzzle.c',
  'qf-reach.c',
  'qf-rules.c',
  'qf-scene.c',
  'qf-solution.c',
  'qf-transform.c',
  'qf-verdict.c',
)
subdir('fliptile')
subdir('search')
subdir('slikar')

core_dependencies = [gio, libm, dependency('threads')]
core = declare_dependency(
  link_with: static_library('core', core_sources,
    # Heeds `#pragma omp simd`, so that marked loops are vectorised below -O3 too. It links nothing.
    c_args: '-fopenmp-simd',
    dependencies: [core_dependencies, m4ri],
  ),
  include_directories: '.',
  dependencies: core_dependencies,
)
