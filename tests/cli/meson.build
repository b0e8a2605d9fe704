shell_support = declare_dependency(
  link_with: static_library('shell-support', 'qf-test-shell.c',
    c_args: '-DQF_TEST_CLI_DIR="@0@"'.format(meson.project_build_root() / 'src' / 'cli'),
    dependencies: [core, programs_support],
  ),
  compile_args: '-DQF_TEST_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: programs_support,
)

foreach name : ['check', 'completion', 'docs', 'files', 'grade', 'package', 'rules', 'solve', 'stress']
  tests += {
    'name': f'cli-@name@',
    'suite': 'cli',
    'sources': files(f'test-@name@.c'),
    'dependencies': shell_support,
    'depends': [quadflip_cli, tested_programs],
  }
endforeach

tests += {
  'name': 'cli-scan',
  'suite': 'cli',
  'sources': files('test-scan.c'),
  'dependencies': [shell_support, screenshots],
  'depends': quadflip_cli,
}

# It is linked into programs that the test builds with sanitizers of its own choice.
repeat_main = static_library('repeat-main', 'repeat-main.c',
                             override_options: ['b_sanitize=none', 'b_coverage=false'])
tests += {
  'name': 'cli-templates',
  'suite': 'cli',
  'sources': files('test-templates.c'),
  'dependencies': [judge, shell_support, declare_dependency(
    compile_args: '-DQF_TEST_REPEAT_MAIN="@0@"'.format(repeat_main.full_path()),
  )],
  'depends': [quadflip_cli, repeat_main],
  'timeout': 600,
}
