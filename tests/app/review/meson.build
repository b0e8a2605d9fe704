app_tests += [
  {'name': 'review', 'sources': files('test-review.c', 'review-support.c')},
  {'name': 'sidebar', 'sources': files('test-sidebar.c', 'review-support.c')},
]
