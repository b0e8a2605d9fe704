search_support = declare_dependency(
  link_with: static_library('search-support', 'qf-test-coset.c', dependencies: support),
  include_directories: '.',
)

foreach name, suite : {'parts': 'threads', 'search': 'threads', 'split': 'core'}
  tests += {
    'name': name,
    'suite': suite,
    'sources': files(f'test-@name@.c'),
    'dependencies': [core, search_support],
  }
endforeach
