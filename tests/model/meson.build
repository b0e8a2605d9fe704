model_support = declare_dependency(
  link_with: static_library('model-support', 'support/qf-test-files.c', 'support/qf-test-controller.c',
                            dependencies: [support, model, gdk_pixbuf]),
  include_directories: 'support',
  dependencies: [model, gdk_pixbuf],
)

foreach name : ['classify', 'document', 'editor', 'game', 'history', 'job', 'origin', 'recovery', 'reopening', 'controller', 'solution-cache']
  tests += {
    'name': name,
    'suite': 'model',
    'sources': files(f'test-@name@.c'),
    'dependencies': model_support,
  }
endforeach

tests += {
  'name': 'scan-editor',
  'suite': 'model',
  'sources': files('test-scan-editor.c'),
  'dependencies': [model_support, screenshots],
}

foreach name : ['command-line', 'tester']
  tests += {
    'name': name,
    'suite': 'model',
    'sources': files(f'test-@name@.c'),
    'dependencies': [model_support, programs_support],
    'depends': tested_programs,
  }
endforeach
