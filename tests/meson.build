test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'QF_TEST_CASES': get_option('cases'),
}

# The soak test differs from run to run, so it has a setup of its own, and no other includes it.
add_test_setup('plain', exclude_suites: 'soak', is_default: true)
# For builds with -Db_sanitize.
sanitize_env = {
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'QF_TEST_PATIENCE': '300',
  'TSAN_OPTIONS': 'halt_on_error=1:suppressions=' + meson.current_source_dir() / 'threads.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}
add_test_setup('sanitize', exclude_suites: 'soak', timeout_multiplier: 10, env: sanitize_env)
# A fatal warning traps, which then shows its stack.
add_test_setup('soak', env: sanitize_env + {'ASAN_OPTIONS': 'handle_sigtrap=1'})

thread_annotations = []
if get_option('b_sanitize') == 'thread'
  wrapped = []
  foreach name : ['async_queue_push', 'async_queue_try_pop', 'atomic_rc_box_release_full',
                  'cond_wait_until', 'mutex_lock', 'mutex_unlock', 'once_init_enter',
                  'once_init_leave', 'task_propagate_pointer', 'task_run_in_thread']
    wrapped += f'-Wl,--wrap=g_@name@'
  endforeach
  thread_annotations = declare_dependency(
    link_whole: static_library('threads', 'support/qf-test-threads.c', dependencies: core),
    link_args: wrapped,
  )
endif

support = declare_dependency(
  link_with: static_library('support', 'support/qf-test.c', 'support/qf-test-home.c',
                            'support/qf-test-wait.c', dependencies: core),
  link_whole: static_library('leaks', 'support/qf-test-leaks.c'),
  include_directories: 'support',
  dependencies: [core, thread_annotations],
)

# Each folder adds entries of: name, suite, sources and dependencies; optionally args, env, depends,
# timeout, export_dynamic, and a wrapper that runs the test's program.
tests = []
foreach folder : ['core', 'formats', 'scan', 'judge', 'render', 'model', 'cli', 'fuzz']
  subdir(folder)
endforeach
if get_option('gui')
  subdir('app')
  subdir('data')
endif
subdir('bench')

# Fixed, so that every run tries the same cases. A later --seed, as from --test-args, overrides it.
seed = ['--seed', 'R02S0000000100000002000000030000000a']

foreach entry : tests
  program = executable('test-' + entry['name'], entry['sources'],
                       dependencies: [support, entry['dependencies']],
                       export_dynamic: entry.get('export_dynamic', false))
  test(entry['name'], entry.get('wrapper', program),
    args: ('wrapper' in entry ? [program] : []) + (entry['suite'] == 'soak' ? [] : seed) +
          entry.get('args', []),
    suite: entry['suite'],
    protocol: 'tap',
    env: test_env + entry.get('env', {}),
    depends: entry.get('depends', []),
    timeout: entry.get('timeout', 120),
  )
endforeach
