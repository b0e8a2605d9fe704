i18n.gettext('quadflip', preset: 'glib')
