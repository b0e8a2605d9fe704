foreach name : ['examples', 'export-actions', 'guide', 'import-dialog']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c')}
endforeach
