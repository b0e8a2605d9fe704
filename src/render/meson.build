render_sources = files(
  'qf-batch.c',
  'qf-card-layout.c',
  'qf-cell-painter.c',
  'qf-cell-symbols.c',
  'qf-choice-art.c',
  'qf-export-choices.c',
  'qf-export-layout.c',
  'qf-export-text.c',
  'qf-export.c',
  'qf-large-cells.c',
  'qf-marks.c',
  'qf-outlines.c',
  'qf-overview.c',
  'qf-painter.c',
  'qf-row-blender.c',
  'qf-rulers.c',
  'qf-grid-summary.c',
  'qf-surface-png.c',
  'qf-viewport.c',
)

# Distributions build with -O2, at which GCC leaves the painter's loops over rows scalar.
render_args = cc.get_supported_arguments('-ftree-vectorize', '-fopenmp-simd')

render_dependencies = [core, dependency('libpng'), dependency('pangocairo')]
render = declare_dependency(
  link_with: static_library('render', render_sources, c_args: render_args,
                            dependencies: render_dependencies),
  include_directories: '.',
  dependencies: render_dependencies,
)
