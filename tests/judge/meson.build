subdir('programs')

# For every test that runs them.
programs_support = declare_dependency(
  link_with: static_library('programs-support', 'qf-test-programs.c',
    c_args: '-DQF_TEST_PROGRAMS_DIR="@0@"'.format(meson.current_build_dir() / 'programs'),
    dependencies: core,
  ),
  include_directories: '.',
)

foreach name : ['build', 'confinement', 'run', 'stress', 'test-set']
  tests += {
    'name': f'judge-@name@',
    'suite': 'judge',
    'sources': files(f'test-@name@.c'),
    'dependencies': [judge, programs_support],
    'depends': tested_programs,
  }
endforeach
