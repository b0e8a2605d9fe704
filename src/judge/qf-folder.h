#pragma once

#include <glib.h>

/* Adds to @paths, unsorted, the files in @folder and its subfolders that @wanted accepts (all files
 * if it is NULL). Hidden files and links to folders are skipped. If a folder cannot be read, the
 * function lists the other folders and then fails. Blocks. */
gboolean qf_folder_list_files (const char *folder, gboolean (*wanted) (const char *path),
                               GPtrArray *paths, GError **error);

/* Returns @path as UTF-8. Invalid bytes are escaped like “\xE9”, so that different paths stay
 * different. */
char *qf_path_to_text (const char *path);
