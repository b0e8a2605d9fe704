#pragma once

#include <glib.h>

#define QF_TEMP_FOLDER_PREFIX "quadflip-"

/* The absolute path of a temporary folder. The folder and its contents are deleted when the path is
 * freed or Quadflip exits. */
typedef char QfTempFolder;

/* Creates a temporary folder in @parent, or in the system's temporary folder if @parent is NULL. */
QfTempFolder *qf_temp_folder_new (const char *parent, GError **error);
void qf_temp_folder_free (QfTempFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTempFolder, qf_temp_folder_free)

/* Deletes @path recursively, without following links. Blocks. */
void qf_delete_folder (const char *path);
/* TRUE if the file system of @path has fewer than @bytes free, or no room for another file. */
gboolean qf_folder_is_full (const char *path, guint64 bytes);
