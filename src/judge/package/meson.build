templates = gnome.compile_resources('qf-templates-resources', 'templates.gresource.xml',
  source_dir: 'templates',
  c_name: 'qf_templates',
)
package_sources = files('qf-package.c', 'qf-templates.c', 'qf-zip.c')

# Every command pays for loading the zip library, and minizip needs only the zlib that GIO has.
# It adds 0.1 MB to a start and no time to speak of; libzip adds 1.6 MB and a fifth of the time.
package = declare_dependency(
  link_with: static_library('package', package_sources, templates,
                            dependencies: [judge, dependency('minizip')]),
  include_directories: '.',
  dependencies: judge,
)
