foreach name : ['recovery', 'source', 'work']
  app_tests += {'name': f'storage-@name@', 'sources': files(f'test-@name@.c')}
endforeach
