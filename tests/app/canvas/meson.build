foreach name : ['drawing', 'views']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c', 'workspace-support.c')}
endforeach

# There is one pointer for the whole display.
app_tests += {
  'name': 'mouse',
  'sources': files('test-mouse.c', 'workspace-support.c'),
  'is_parallel': false,
}
