screenshots = declare_dependency(
  link_with: static_library('screenshots', 'mock-board.c', 'mock-clutter.c', 'mock-flaws.c',
                            'mock-paint.c', 'mock-shot.c', 'qf-test-screenshot.c',
                            dependencies: [scan, formats_dependencies, dependency('cairo')]),
  include_directories: '.',
  dependencies: [scan, formats_dependencies, dependency('cairo')],
)

foreach name : ['raster', 'scan', 'scan-cases', 'scan-rates']
  tests += {
    'name': name,
    'suite': name.endswith('-cases') ? 'cases' : 'scan',
    'sources': files(f'test-@name@.c'),
    'dependencies': screenshots,
  }
endforeach
