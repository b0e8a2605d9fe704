foreach name : ['sidebar']
  app_tests += {'name': name, 'sources': files(f'test-@name@.c')}
endforeach

app_tests += {
  'name': 'answer-files',
  'sources': files('test-answer-files.c', '../dialogs/accept-name.c', '../window/window-support.c'),
  'dependencies': declare_dependency(include_directories: '../window',
                                     link_args: '-Wl,--wrap=qf_choose_file_async'),
}
