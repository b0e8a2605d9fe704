formats = declare_dependency(include_directories: '.', dependencies: core)
