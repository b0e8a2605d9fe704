#pragma once

#include "qf-arguments.h"
#include "qf-read.h"

/* Loads the problems and answers that a command line names, and applies its rule flags. Error
 * messages start with the file's name. */

QfReadResult *qf_load_input (const QfArguments *args, const char *path, GError **error);
/* Returns a notice of what the reader assumed, such as the size of a grid without a header, or
 * NULL. */
char *qf_describe_assumptions (const QfArguments *args, const char *path,
                               const QfReadResult *reading);
/* Loads the file, and prints the notice from qf_describe_assumptions() on standard error. */
QfReadResult *qf_load_input_with_notice (const QfArguments *args, const char *path, GError **error);

/* Makes the problem that was read from @path, with the puzzle and rules of the flags. */
QfProblem *qf_arguments_make_problem (const QfArguments *args, const char *path,
                                      const QfReadResult *reading, GError **error);
/* Loads the file, prints its notice, and makes the problem. */
QfProblem *qf_load_problem (const QfArguments *args, const char *path, GError **error);
QfAnswer *qf_load_answer (const char *path, const QfProblem *problem, GError **error);

/* Returns @problem with its rules overridden by the rule flags. */
QfProblem *qf_arguments_apply_rules (const QfArguments *args, const QfProblem *problem,
                                     GError **error);
/* For an @error about an invalid size: makes it a usage error if --size was given, and otherwise
 * prefixes it with the name of the first file. */
void qf_attribute_size_error (const QfArguments *args, GError **error);
