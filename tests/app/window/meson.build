window_support = files('window-support.c')

foreach name : ['answers', 'files', 'keyboard', 'layout', 'opening', 'popovers', 'recent', 'saving', 'settings', 'starting', 'window']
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
  'name': 'window-screenshots',
  'sources': [files('test-screenshots.c'), window_support],
  'dependencies': screenshots,
}

app_tests += {
  'name': 'window-chooser',
  'sources': [files('test-chooser.c'), window_support],
  'export_dynamic': true,
  # GTK's file chooser leaks in GIO and libcloudproviders, on stacks too general to suppress.
  'env': {'ASAN_OPTIONS': 'detect_leaks=0'},
}
