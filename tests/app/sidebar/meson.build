app_tests += {'name': 'sidebar', 'sources': files('test-sidebar.c')}
