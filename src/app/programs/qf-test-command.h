#pragma once

#include "qf-run.h"

/* A command as a person typed it, ready to run. It never changes. */
typedef struct
{
  QfProgram program;
  char *name; /* for the list of answers: the command without its folders */
} QfTestCommand;

/* Splits @text at blanks and quotes as a shell would, and expands a leading “~/”, but nothing else.
 * Fails for a pipe or a redirection, which only a shell could carry out. */
QfTestCommand *qf_test_command_parse (const char *text, double timeout, GError **error);
QfTestCommand *qf_test_command_ref (const QfTestCommand *self);
void qf_test_command_unref (QfTestCommand *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfTestCommand, qf_test_command_unref)

/* @text with the file at @path as its program, or after the interpreter that it names if that file
 * is no executable. */
char *qf_test_command_with_file (const char *text, const char *path);
