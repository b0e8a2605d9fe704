render = declare_dependency(include_directories: '.', dependencies: [core, dependency('pangocairo')])
