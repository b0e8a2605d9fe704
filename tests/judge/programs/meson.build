# The programs under test. Sanitizers would slow each of their many runs, and catch their crashes.
tested_programs = []
foreach name : ['fliptile', 'probe', 'slikar', 'unruly']
  tested_programs += executable(name, f'@name@.c', dependencies: dependency('threads'),
                                override_options: ['b_sanitize=none', 'b_coverage=false'])
endforeach
