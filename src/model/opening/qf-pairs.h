#pragma once

#include <gio/gio.h>

/* Pairs inputs with their outputs by name. “X.in” goes with “X.out” and “X.ans” in the same folder,
 * and a number may follow, as in “slikar.in.3” and “slikar.out.3”. */

gboolean qf_file_is_named_input (GFile *file);
gboolean qf_file_is_named_output (GFile *file);
/* Returns the input that goes with @output, whether or not it exists, or NULL if @output is not
 * named like an output. */
GFile *qf_get_paired_input (GFile *output);

/* The functions below do blocking I/O. */

/* Returns NULL if there is no input beside @output. */
GFile *qf_find_paired_input (GFile *output);
/* Appends the outputs beside @input to @files. An executable “a.out” is not an output. */
void qf_find_paired_outputs (GFile *input, GPtrArray *files);

gboolean qf_file_is_regular (GFile *file);
