shell_support = declare_dependency(
  link_with: static_library('shell-support', 'qf-test-shell.c',
    c_args: '-DQF_TEST_CLI_DIR="@0@"'.format(meson.project_build_root() / 'src' / 'cli'),
    dependencies: [core, programs_support],
  ),
  compile_args: '-DQF_TEST_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: programs_support,
)

foreach name : ['check', 'completion', 'docs', 'files', 'solve', 'stress']
  tests += {
    'name': f'cli-@name@',
    'suite': 'cli',
    'sources': files(f'test-@name@.c'),
    'dependencies': shell_support,
    'depends': [quadflip_cli, tested_programs],
  }
endforeach
