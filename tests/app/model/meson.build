app_tests += [
  {'name': 'document', 'sources': files('test-document.c')},
  {'name': 'lane', 'sources': files('test-lane.c')},
]
