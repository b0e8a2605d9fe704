app_test_env = {
  'GDK_BACKEND': 'x11',
  # Merely loading Mesa leaks. Older GTK reads the first of these, and newer GTK the second.
  'GDK_DEBUG': 'gl-disable',
  'GDK_DISABLE': 'gl',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
}
# Recovery files, GTK's list of recent files and its caches stay out of the real home folder.
foreach kind : ['CACHE', 'CONFIG', 'DATA', 'STATE']
  app_test_env += {f'XDG_@kind@_HOME': meson.current_build_dir() / 'home' / kind.to_lower()}
endforeach

with_display = find_program(meson.project_source_root() / 'scripts' / 'with-display')

app_support = declare_dependency(
  link_with: static_library('app-support', 'support/census.c', 'support/qf-test-widgets.c',
    'support/toolkit-faults.c',
    dependencies: [support, model_support, app.partial_dependency(compile_args: true, includes: true)]),
  link_args: '-Wl,--wrap=g_object_new', # for census.c
  include_directories: 'support',
  dependencies: [app, model_support],
)

# Each folder adds entries of name and sources; optionally what those in ../meson.build have.
app_tests = []
foreach folder : ['canvas', 'dialogs', 'programs', 'sidebar', 'window', 'soak', 'rules']
  subdir(folder)
endforeach

foreach entry : app_tests
  tests += entry + {
    'suite': entry.get('suite', 'app'),
    'wrapper': with_display,
    'dependencies': [app_support, entry.get('dependencies', [])],
    'env': app_test_env + entry.get('env', {}),
    'depends': [schemas, entry.get('depends', [])],
  }
endforeach
