#pragma once

#include "qf-call.h"
#include "qf-read.h"

/* Loads the problems and answers that a command line names, and applies its rule flags. Error
 * messages start with the file's name. */

QfReading *qf_load_reading (const QfCall *call, const char *path, GError **error);
/* A notice of what the reader assumed, such as the size of a grid without a header, or NULL. */
char *qf_describe_assumptions (const QfCall *call, const char *path, const QfReading *reading);
/* Loads the file, and prints that notice on standard error. */
QfReading *qf_load_reading_aloud (const QfCall *call, const char *path, GError **error);

/* Makes the problem that was read from @path, with the puzzle and rules of the flags. */
QfProblem *qf_call_make_problem (const QfCall *call, const char *path, const QfReading *reading,
                                 GError **error);
/* Loads the file, prints its notice, and makes the problem. */
QfProblem *qf_load_problem (const QfCall *call, const char *path, GError **error);
QfAnswer *qf_load_answer (const char *path, const QfProblem *problem, GError **error);

/* Returns @problem with the rules of the flags in place of its own. */
QfProblem *qf_call_apply_rules (const QfCall *call, const QfProblem *problem, GError **error);
/* For an @error about an invalid size: makes it a usage error if --size was given, and otherwise
 * prefixes it with the name of the first file. */
void qf_call_blame_size (const QfCall *call, GError **error);
