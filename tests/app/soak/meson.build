app_tests += {
  'name': 'monkey',
  'suite': 'soak',
  'sources': [files('chooser.c', 'controls.c', 'main.c', 'steps.c', 'whims.c'), window_support],
  'dependencies': declare_dependency(include_directories: '../window',
                                     link_args: '-Wl,--wrap=qf_choose_file_async'),
  'args': ['--log', meson.project_build_root() / 'soak.log'],
  'timeout': 0,
}
