foreach name : ['all-answers', 'drawing', 'mouse', 'views']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c', 'workspace-support.c')}
endforeach
