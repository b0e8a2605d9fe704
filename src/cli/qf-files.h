#pragma once

#include "qf-save.h"

/* Opens and writes the files that a command line names. A @path of NULL or "-" is standard input or
 * output. Error messages start with the file's name. */

gboolean qf_path_is_standard (const char *path);
const char *qf_name_input (const char *path);
/* Prefixes @error, if it is set, with the name of the input at @path. */
void qf_prefix_input_name (const char *path, GError **error);

/* Fails with a usage error if @output is the same regular file as @input, under any name. */
gboolean qf_check_output_is_not_input (const char *output, const char *input, GError **error);

/* Opening standard input a second time is a usage error. */
GInputStream *qf_open_input (const char *path, GError **error);
/* Writes the output with @write. An existing file is unchanged if writing fails. */
gboolean qf_write_output (const char *path, QfWriteFunc write, gconstpointer data, GError **error);
gboolean qf_write_text (const char *path, const char *text, GError **error);
/* Like qf_write_text() for a short text. It starts no thread to watch for signals, since a judge
 * may forbid threads. */
gboolean qf_write_short_text (const char *path, const char *text, GError **error);
/* These write a picture if @path ends in .png or .pbm, and otherwise text. */
gboolean qf_write_problem_to (const char *path, const QfProblem *problem, GError **error);
gboolean qf_write_answer_to (const char *path, const QfProblem *problem, const QfAnswer *answer,
                             GError **error);

/* Makes untrusted text safe to print: one line of UTF-8 with no control characters. */
char *qf_make_printable (const char *text);
/* Prints a line on standard error, after the program's name. */
void qf_print_message (const char *format, ...) G_GNUC_PRINTF (1, 2);
