#pragma once

#include <glib.h>

/* Adds to @paths, in no order, the files that are @wanted in @folder and the folders inside it.
 * What is hidden is passed over. Blocks. */
gboolean qf_folder_gather (const char *folder, gboolean (*wanted) (const char *path),
                           GPtrArray *paths, GError **error);
