subdir('solver')

foreach name : ['any-rules', 'fliptile-judge', 'fliptile-kinds', 'fliptile-method', 'fliptile-scene', 'reach', 'repair']
  tests += {
    'name': name,
    'suite': 'core',
    'sources': files(f'test-@name@.c', 'qf-fliptile-model.c'),
    'dependencies': core,
  }
endforeach
