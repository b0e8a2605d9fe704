foreach name, suite : {'small-boards': 'core'}
  tests += {
    'name': f'solver-@name@',
    'suite': suite,
    'sources': files(f'test-@name@.c'),
    'dependencies': core,
  }
endforeach
