#pragma once

#include <glib.h>

/* Adds to @paths, in no order, the files that are @wanted (NULL for all) in @folder and its
 * subfolders. Hidden files and links to folders are skipped. If a folder cannot be read, the others
 * are still listed, and then this fails. Blocks. */
gboolean qf_folder_list_files (const char *folder, gboolean (*wanted) (const char *path),
                               GPtrArray *paths, GError **error);

/* @path as UTF-8. Invalid bytes are written like “\xE9”, so that different paths stay different. */
char *qf_path_to_text (const char *path);
