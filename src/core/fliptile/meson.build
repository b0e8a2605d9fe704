core_sources += files(
  'qf-fliptile-board.c',
  'qf-fliptile-impossible.c',
  'qf-fliptile-judge.c',
  'qf-fliptile-kinds.c',
  'qf-fliptile-method.c',
  'qf-fliptile-scene.c',
  'qf-fliptile-words.c',
  'qf-fliptile.c',
  'qf-reach.c',
  'qf-rules.c',
  'qf-wires.c',
)
subdir('modular')
subdir('solver')
