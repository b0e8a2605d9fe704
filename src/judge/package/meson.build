shipped = gnome.compile_resources('shipped', 'shipped.gresource.xml',
  source_dir: 'shipped',
  c_name: 'qf_shipped',
)
package_sources = files('qf-bundle.c', 'qf-package.c', 'qf-shipped.c', 'qf-zip.c')

# Every command pays for loading the zip library, and minizip needs only the zlib that GIO has.
# It adds 0.1 MB to a start and no time to speak of; libzip adds 1.6 MB and a fifth of the time.
package = declare_dependency(
  link_with: static_library('package', package_sources, shipped,
                            dependencies: [judge, dependency('minizip')]),
  include_directories: '.',
  dependencies: judge,
)
