#pragma once

#include "qf-control.h"

/* Files in memory that are saved all together or not at all. */

typedef struct
{
  char *path; /* relative, in ASCII: "data/sample/01.in" */
  GBytes *contents;
} QfBundleFile;

/* A bundle is a GArray that owns its QfBundleFiles. */
GArray *qf_bundle_new (void);
/* Both take their last argument. */
void qf_bundle_take_bytes (GArray *bundle, const char *path, GBytes *contents);
void qf_bundle_take_text (GArray *bundle, const char *path, char *text);

/* Fails with G_IO_ERROR_NOT_EMPTY unless @folder is empty or not there yet. Blocks. */
gboolean qf_bundle_save_folder (const GArray *bundle, const char *folder, QfControl *control,
                                GError **error);
