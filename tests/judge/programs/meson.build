# The programs under test. Sanitizers would slow each of their many runs, and catch their crashes.
tested_programs = []
foreach name : ['fliptile', 'slikar', 'unruly']
  tested_programs += executable(name, f'@name@.c', override_options: ['b_sanitize=none'])
endforeach
