app_tests += {'name': 'rules-page', 'sources': files('test-rules-page.c')}
app_tests += {
  'name': 'window-games',
  'sources': [files('test-games.c'), window_support],
  'dependencies': declare_dependency(include_directories: '../window'),
  'export_dynamic': true,
}
