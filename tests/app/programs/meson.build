app_tests += {
  'name': 'program-panel',
  'sources': files('test-program-panel.c', '../window/census.c', '../window/window-support.c'),
  'dependencies': [programs_support, declare_dependency(include_directories: '../window')],
  'depends': tested_programs,
}
