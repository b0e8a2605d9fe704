judge_sources = files(
  'qf-attempt.c',
  'qf-bundle.c',
  'qf-folder.c',
  'qf-grade.c',
  'qf-grade-files.c',
  'qf-report.c',
  'qf-score.c',
  'qf-submissions.c',
  'qf-test-loop.c',
  'qf-test-set.c',
)
judge_folders = ['run', 'stress']
foreach folder : judge_folders
  subdir(folder)
endforeach
judge_includes = include_directories('.', judge_folders)
judge_dependencies = [formats, dependency('gio-unix-2.0'), dependency('libseccomp', version: '>= 2.5')]

judge = declare_dependency(
  link_with: static_library('judge', judge_sources,
    include_directories: judge_includes,
    dependencies: judge_dependencies,
  ),
  include_directories: judge_includes,
  dependencies: judge_dependencies,
)

subdir('package')
