foreach name : ['examples', 'export-actions', 'guide', 'import-dialog']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c')}
endforeach

app_tests += {
  'name': 'export-dialog',
  'sources': files('test-export-dialog.c'),
  'dependencies': declare_dependency(link_args: '-Wl,--wrap=qf_choose_file_async'),
}
