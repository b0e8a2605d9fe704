fuzz_support = declare_dependency(
  link_with: static_library('fuzz-support', 'qf-fuzz.c', dependencies: formats),
  dependencies: [formats, support],
)

foreach name : ['answer', 'board', 'document', 'pbm', 'text', 'validate']
  target = files(f'fuzz-@name@.c')
  tests += {
    'name': f'seeds-@name@',
    'suite': 'formats',
    'sources': target + files('replay.c'),
    'dependencies': fuzz_support,
    'env': {'QF_FUZZ_SEEDS': meson.current_source_dir() / 'seeds' / name},
  }
  if get_option('fuzz')
    executable(f'fuzz-@name@', target, link_args: '-fsanitize=fuzzer', dependencies: fuzz_support)
  endif
endforeach
