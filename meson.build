project('quadflip', 'c',
  version: '1.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'io.github.quadflip.Quadflip'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and GLib's tables are meant to be filled in part.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Quadflip"',
  '-DGETTEXT_PACKAGE="quadflip"',
  f'-DQF_APP_ID="@app_id@"',
  '-DQF_VERSION="@0@"'.format(meson.project_version()),
  '-DQF_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  language: 'c',
)

# Both bounds: API newer than Debian 12's warns, and later deprecations stay quiet.
foreach lib, floor : {'GLIB': '2_74', 'GDK': '4_8', 'ADW': '1_2'}
  foreach bound : ['MIN_REQUIRED', 'MAX_ALLOWED']
    add_project_arguments(f'-D@lib@_VERSION_@bound@=@lib@_VERSION_@floor@', language: 'c')
  endforeach
endforeach

subdir('data')
subdir('po')
if get_option('gui')
  subdir('resources')
endif
subdir('src')
if get_option('tests')
  subdir('tests')
endif
