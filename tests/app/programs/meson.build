app_tests += [
  {'name': 'test-command', 'sources': files('test-command.c')},
  {
    'name': 'tester',
    'sources': files('test-tester.c'),
    'dependencies': programs_support,
    'depends': tested_programs,
  },
]
