test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'QF_TEST_CASES': get_option('cases'),
}

# For builds with -Db_sanitize.
add_test_setup('sanitize', timeout_multiplier: 10, env: {
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'QF_TEST_PATIENCE': '300',
  'TSAN_OPTIONS': 'halt_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

support = declare_dependency(
  link_with: static_library('support', 'support/qf-test.c', 'support/qf-test-home.c',
                            'support/qf-test-wait.c', dependencies: core),
  include_directories: 'support',
  dependencies: core,
)

# Each folder adds entries of: name, suite, sources and dependencies; optionally args, env, depends,
# timeout, export_dynamic, and is_parallel, which is false for a test that needs the pointer or focus.
tests = []
foreach folder : ['core', 'formats', 'judge', 'render', 'model', 'cli', 'fuzz']
  subdir(folder)
endforeach
if get_option('gui')
  subdir('app')
  subdir('data')
endif
subdir('bench')

foreach entry : tests
  program = executable('test-' + entry['name'], entry['sources'],
                       dependencies: [support, entry['dependencies']],
                       export_dynamic: entry.get('export_dynamic', false))
  test(entry['name'], program,
    args: entry.get('args', []),
    suite: entry['suite'],
    protocol: 'tap',
    env: test_env + entry.get('env', {}),
    depends: entry.get('depends', []),
    is_parallel: entry.get('is_parallel', true),
    timeout: entry.get('timeout', 120),
  )
endforeach
