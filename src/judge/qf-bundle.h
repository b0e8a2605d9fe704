#pragma once

#include "qf-control.h"

/* A set of files that is saved completely or not at all. The files are produced and written one at
 * a time, so only one is in memory. */

/* The destination of the files: a folder or an archive. */
typedef struct
{
  gboolean (*write) (gpointer target, const char *path, GBytes *contents, GError **error);
  gpointer target;
  QfControl *control;
} QfBundleWriter;

typedef struct
{
  gboolean (*add_files) (QfBundleWriter *writer, gconstpointer data, GError **error);
  gconstpointer data;
} QfBundle;

/* Helpers for add_files(). @path is relative, such as "data/sample/01.in". Both functions free the
 * contents, and fail when the save is cancelled. */
gboolean qf_bundle_take_bytes (QfBundleWriter *writer, const char *path, GBytes *contents,
                               GError **error);
gboolean qf_bundle_take_text (QfBundleWriter *writer, const char *path, char *text, GError **error);

/* Fails with G_IO_ERROR_NOT_EMPTY unless @folder is empty or does not exist yet. Blocks. */
gboolean qf_bundle_save_folder (const QfBundle *self, const char *folder, QfControl *control,
                                GError **error);
