window_support = files('census.c', 'window-support.c')

foreach name : ['answers', 'keyboard', 'opening', 'popovers', 'recent', 'saving', 'window']
  app_tests += {
    'name': f'window-@name@',
    'sources': [files(f'test-@name@.c'), window_support],
    # GtkBuilder finds a template's class by the name of its function.
    'export_dynamic': true,
  }
endforeach

foreach name, helper : {'end-to-end': window_support, 'accessibility': files('a11y-tree.c')}
  app_tests += {
    'name': f'window-@name@',
    'sources': [files(f'test-@name@.c'), helper],
    'env': {'QF_TEST_PROGRAM': quadflip.full_path()},
    'depends': quadflip,
    'timeout': 400,
  }
endforeach

app_tests += {
  'name': 'window-monkey',
  'sources': [files('test-monkey.c', 'monkey-chooser.c', 'monkey-hands.c'), window_support],
  'dependencies': declare_dependency(
    link_args: '-Wl,--wrap=qf_choose_file_async'),
  'args': ['--seed', 'R02S0000000100000002000000030000000a'],
  'timeout': 400,
}
