foreach name : ['examples', 'export-actions', 'guide', 'import-dialog']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c')}
endforeach

foreach name : ['export-dialog', 'package-dialog']
  app_tests += {
    'name': name,
    'sources': files(f'test-@name@.c', 'accept-name.c'),
    'dependencies': declare_dependency(link_args: '-Wl,--wrap=qf_choose_file_async'),
  }
endforeach
