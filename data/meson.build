if get_option('gui')
  install_data(f'@app_id@.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
  schemas = gnome.compile_schemas(build_by_default: true, depend_files: f'@app_id@.gschema.xml')
  schema_dir = meson.current_build_dir()
  subdir('desktop')
  install_subdir('icons', install_dir: get_option('datadir'))
endif

programs = get_option('gui') ? ['quadflip', 'quadflip-cli'] : ['quadflip-cli']
subdir('completions')
subdir('man')
