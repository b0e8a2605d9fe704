gio = dependency('gio-2.0', version: '>= 2.74')
m4ri = dependency('m4ri')
libm = cc.find_library('m', required: false)

core_sources = files(
  'qf-control.c',
  'qf-count.c',
  'qf-cpu.c',
  'qf-error.c',
  'qf-worker-pool.c',
)
core_folders = ['fliptile', 'grid', 'puzzle', 'scene', 'search', 'slikar']
foreach folder : core_folders
  subdir(folder)
endforeach
core_includes = [include_directories('.', core_folders, 'fliptile/modular', 'fliptile/solver'), search_includes]

core_dependencies = [gio, libm, dependency('threads')]
core = declare_dependency(
  link_with: static_library('core', core_sources,
    # Heeds `#pragma omp simd`, so that marked loops are vectorised below -O3 too. It links nothing.
    c_args: '-fopenmp-simd',
    include_directories: core_includes,
    dependencies: [core_dependencies, m4ri],
  ),
  include_directories: core_includes,
  dependencies: core_dependencies,
)
