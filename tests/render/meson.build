foreach name : ['export', 'painter', 'summary', 'viewport']
  tests += {
    'name': name,
    'suite': 'render',
    'sources': files(f'test-@name@.c'),
    'dependencies': render,
  }
endforeach
