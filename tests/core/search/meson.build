tests += {
  'name': 'search',
  'suite': 'threads',
  'sources': files('test-search.c'),
  'dependencies': core,
}
