tests += {
  'name': 'desktop',
  'suite': 'data',
  'sources': files('test-desktop.c'),
  'dependencies': [],
  'depends': [desktop_entry, metainfo, mime_types],
  'env': {
    'QF_DESKTOP_ENTRY': desktop_entry.full_path(),
    'QF_METAINFO': metainfo.full_path(),
    'QF_MIME_TYPES': mime_types.full_path(),
  },
}
