foreach name : ['guide', 'rules-panel']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c')}
endforeach
