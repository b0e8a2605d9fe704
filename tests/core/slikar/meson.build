slikar_oracle = declare_dependency(
  link_with: static_library('slikar-oracle', 'oracle.c', dependencies: support),
)

foreach name : ['slikar-judge', 'slikar-kinds', 'slikar-position', 'slikar-scene', 'slikar-solve']
  tests += {
    'name': name,
    'suite': 'core',
    'sources': files(f'test-@name@.c'),
    'dependencies': slikar_oracle,
  }
endforeach
