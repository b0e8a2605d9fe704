app_tests += {'name': 'editor', 'sources': files('test-editor.c')}
foreach name : ['drawing', 'views']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c', 'workspace-support.c')}
endforeach
