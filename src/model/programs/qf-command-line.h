#pragma once

#include "qf-program-setup.h"
#include "qf-run.h"

/* Turns the command and limits that the user entered into a program to run. */

/* Splits @text at blanks and quotes as a shell would, and expands a leading “~/”, but nothing else.
 * Fails for a pipe or a redirection, which only a shell could carry out. */
char **qf_command_line_split (const char *text, GError **error);
/* Resolves the relative paths in @argv against @directory. Does blocking I/O. */
void qf_command_line_resolve (char **argv, const char *directory);
/* Returns the command line that runs the file at @path. Fails if @path is NULL or not UTF-8. */
char *qf_command_line_for_path (const char *path, GError **error);
/* Returns a short name for the list of answers: the command without its folders. */
char *qf_command_line_dup_name (const char *text);
/* Formats a command for the user to check before running it: consecutive spaces become one, and
 * invisible characters are written like “<U+000A>”, so that no part can be hidden. */
char *qf_command_line_make_visible (const char *text);
/* TRUE if @edited still contains any word of @original. */
gboolean qf_command_lines_overlap (const char *original, const char *edited);

/* Gets the limits of @setup, without a command. Fails if the name of its input and output files is
 * invalid. */
gboolean qf_program_setup_get_limits (const QfProgramSetup *setup, QfProgram *limits,
                                      GError **error);
