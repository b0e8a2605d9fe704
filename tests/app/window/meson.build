window_support = files('window-support.c')

foreach name : ['opening', 'saving', 'window']
  app_tests += {
    'name': f'window-@name@',
    'sources': [files(f'test-@name@.c'), window_support],
    # GtkBuilder finds a template's class by the name of its function.
    'export_dynamic': true,
  }
endforeach

app_tests += {
  'name': 'window-end-to-end',
  'sources': [files('test-end-to-end.c'), window_support],
  'env': {'QF_TEST_PROGRAM': quadflip.full_path()},
  'depends': quadflip,
  'is_parallel': false,
}
