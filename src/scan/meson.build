scan_sources = files(
  'qf-blobs.c',
  'qf-clusters.c',
  'qf-cut-off.c',
  'qf-extent.c',
  'qf-finder.c',
  'qf-highlights.c',
  'qf-holes.c',
  'qf-lattice.c',
  'qf-margins.c',
  'qf-raster.c',
  'qf-repeats.c',
  'qf-rgb.c',
  'qf-scan.c',
  'qf-seams.c',
  'qf-tiles.c',
  'qf-rating.c',
)

# These let a sum over samples be taken with vectors.
scan_args = cc.get_supported_arguments('-fassociative-math', '-fno-math-errno', '-fno-signed-zeros',
                                       '-fno-trapping-math')

scan = declare_dependency(
  link_with: static_library('scan', scan_sources, dependencies: formats, c_args: scan_args),
  include_directories: '.',
  dependencies: formats,
)
