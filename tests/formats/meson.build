test_input = declare_dependency(
  link_with: static_library('test-input', 'qf-test-input.c', dependencies: [support, formats]),
  compile_args: get_option('b_sanitize') == 'none' ? [] : ['-DQF_TEST_SANITIZED'],
  dependencies: [formats, formats_dependencies],
)

foreach name : ['board', 'document-file', 'limits', 'notation', 'photo', 'picture', 'picture-cases', 'read-answer', 'save',
                'text', 'validate', 'write']
  tests += {
    'name': name,
    'suite': name.endswith('-cases') ? 'cases' : 'formats',
    'sources': files(f'test-@name@.c'),
    'dependencies': test_input,
  }
endforeach
