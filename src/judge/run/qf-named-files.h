#pragma once

#include <glib.h>

/* The files NAME.in and NAME.out in a run's @folder, which some judges use in place of standard
 * input and output. These functions block. */

gboolean qf_named_files_write_input (const char *folder, const char *name, GBytes *input,
                                     GError **error);
/* Always FALSE on a file system that keeps no access times. */
gboolean qf_named_files_was_input_read (const char *folder, const char *name);
/* Returns up to @max_output + 1 bytes of NAME.out, or NULL if it is not a regular file. */
GBytes *qf_named_files_read_output (const char *folder, const char *name, gsize max_output);

/* Returns a sentence that says which of the two files a program used, or NULL if it used
 * neither. */
char *qf_named_files_describe (const char *name, gboolean read_file, gboolean wrote_file);
