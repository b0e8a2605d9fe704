install_data(programs, install_dir: get_option('datadir') / 'bash-completion' / 'completions')
