foreach program : programs
  install_man(configure_file(input: f'@program@.1.in', output: f'@program@.1',
                             configuration: {'version': meson.project_version()}))
endforeach
