foreach name : ['count', 'draw', 'grid', 'transform']
  tests += {'name': name, 'suite': 'core', 'sources': files(f'test-@name@.c'), 'dependencies': core}
endforeach

subdir('search')
subdir('fliptile')
subdir('slikar')
