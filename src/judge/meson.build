judge = declare_dependency(include_directories: '.', dependencies: formats)
