#pragma once

#include <gio/gio.h>

#define QF_RECENT_KEY "recent-files"
#define QF_RECENT_MAX 8

/* The files that were last opened or saved, kept in the settings as URIs with the newest first. */

/* Does nothing while the desktop's file history is turned off. */
void qf_recent_add (GSettings *settings, GFile *file);
void qf_recent_remove (GSettings *settings, GFile *file);

/* Test inputs are often all called 1.in, so the folder is named too. */
void qf_recent_describe (const char *uri, char **name, char **folder);
/* Fills @menu with the recent files. Each item activates @action with the URI. */
void qf_recent_fill_menu (GSettings *settings, GMenu *menu, const char *action);
