# The supervisor is embedded as a resource, so that it always matches and need not be installed.
supervisor = custom_target('supervisor-image',
  input: executable('quadflip-supervisor',
    'supervisor/main.c', 'supervisor/start.c', 'supervisor/system-calls.c', 'supervisor/usage.c',
    override_options: ['b_sanitize=none', 'b_coverage=false', 'debug=false'],
  ),
  output: 'supervisor-image',
  command: ['cp', '@INPUT@', '@OUTPUT@'],
)
judge_sources += gnome.compile_resources('qf-supervisor-resources', 'supervisor.gresource.xml',
  c_name: 'qf_supervisor',
  dependencies: supervisor,
  source_dir: meson.current_build_dir(),
)

judge_sources += files(
  'qf-build.c',
  'qf-compile.c',
  'qf-confinement.c',
  'qf-cpp.c',
  'qf-diagnostic.c',
  'qf-excerpt.c',
  'qf-header-cache.c',
  'qf-java.c',
  'qf-language.c',
  'qf-named-files.c',
  'qf-run.c',
  'qf-supervisor.c',
  'qf-syscall-filter.c',
  'qf-temp-folder.c',
  'qf-toolchain.c',
)
