#pragma once

#include "qf-program-setup.h"
#include "qf-run.h"

/* From what a person typed or chose to what can be run. */

/* Splits @text at blanks and quotes as a shell would, and expands a leading “~/”, but nothing else.
 * Fails for a pipe or a redirection, which only a shell could carry out. */
char **qf_command_line_split (const char *text, GError **error);
/* The command that is just the file at @path. Fails unless that is in UTF-8; it may be NULL. */
char *qf_command_line_for_path (const char *path, GError **error);
/* For a list of answers: the command without its folders. */
char *qf_command_line_dup_name (const char *text);

/* The limits of @setup, without a command. Fails if its files have no usable name. */
gboolean qf_program_setup_get_terms (const QfProgramSetup *setup, QfProgram *terms, GError **error);
