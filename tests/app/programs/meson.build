app_tests += {
  'name': 'program-panel',
  'sources': files('test-program-panel.c', '../dialogs/accept-name.c',
                   '../window/window-support.c'),
  'dependencies': [
    programs_support,
    declare_dependency(include_directories: '../window',
                       link_args: '-Wl,--wrap=qf_choose_file_async'),
  ],
  'depends': tested_programs,
}
