app_tests += {'name': 'review', 'sources': files('test-review.c')}
