foreach name : ['sidebar']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c')}
endforeach
