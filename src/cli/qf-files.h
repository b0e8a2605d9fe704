#pragma once

#include "qf-save.h"

/* Files as a command line names them: a @path of NULL or "-" is standard input or output. Errors
 * name the file. */

gboolean qf_path_is_standard (const char *path);
const char *qf_name_input (const char *path);
/* Puts the name of the input at @path before @error, if that is set. */
void qf_blame_input (const char *path, GError **error);

/* Refuses, as wrong usage, an @output that is the same regular file as @input, under any name. */
gboolean qf_check_output_is_not_input (const char *output, const char *input, GError **error);

/* Asking for standard input a second time is wrong usage. */
GInputStream *qf_open_input (const char *path, GError **error);
/* A file that was there stays whole if this fails. */
gboolean qf_write_output (const char *path, QfWriteFunc write, gconstpointer data, GError **error);
gboolean qf_write_text (const char *path, const char *text, GError **error);
/* For a text so short that no signal need be watched for meanwhile, which would take a thread. */
gboolean qf_write_note (const char *path, const char *text, GError **error);
gboolean qf_write_problem_to (const char *path, const QfProblem *problem, QfFormat format,
                              GError **error);

/* Text from elsewhere, as UTF-8 on one line that cannot steer a terminal. */
char *qf_make_printable (const char *text);
/* A line on standard error, after the program's name. */
void qf_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
