scan_sources = files(
  'qf-blobs.c',
  'qf-clusters.c',
  'qf-extent.c',
  'qf-finder.c',
  'qf-holes.c',
  'qf-lattice.c',
  'qf-margins.c',
  'qf-raster.c',
  'qf-repeats.c',
  'qf-scan.c',
  'qf-seams.c',
  'qf-tiles.c',
  'qf-weigh.c',
)

scan = declare_dependency(
  link_with: static_library('scan', scan_sources, dependencies: formats,
                            c_args: cc.get_supported_arguments('-fno-math-errno')),
  include_directories: '.',
  dependencies: formats,
)
