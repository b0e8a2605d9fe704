foreach name, suite : {
  'control': 'threads',
  'large-boards': 'core',
  'methods': 'core',
  'published': 'cases',
  'small-boards': 'core',
}
  tests += {
    'name': f'solver-@name@',
    'suite': suite,
    'sources': files(f'test-@name@.c', 'qf-boards.c'),
    'dependencies': [core, search_support],
  }
endforeach
