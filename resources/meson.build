resources = gnome.compile_resources('resources', 'quadflip.gresource.xml',
  source_dir: ['.', '../ui', '../data'],
  c_name: 'qf',
)
