# Quadflip carries the supervisor inside itself, so that no copy of it has to be found or matched.
supervisor = custom_target('supervisor-image',
  input: executable('supervisor', 'supervisor.c',
                    override_options: ['b_sanitize=none', 'b_coverage=false', 'debug=false']),
  output: 'supervisor-image',
  command: ['cp', '@INPUT@', '@OUTPUT@'],
)
judge_sources += gnome.compile_resources('qf-supervisor-resources', 'supervisor.gresource.xml',
  c_name: 'qf_supervisor',
  dependencies: supervisor,
  source_dir: meson.current_build_dir(),
)

judge_sources += files(
  'qf-blame.c',
  'qf-build.c',
  'qf-confinement.c',
  'qf-excerpt.c',
  'qf-language.c',
  'qf-link.c',
  'qf-run.c',
  'qf-scratch.c',
  'qf-supervisor.c',
)
