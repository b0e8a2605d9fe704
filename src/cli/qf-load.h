#pragma once

#include "qf-call.h"
#include "qf-read.h"

/* From the files that a call names to the core's values. Errors name the file. */

QfReading *qf_load_reading (const QfCall *call, const char *path, GError **error);
/* What was assumed of a grid, such as the size of one without a header, or NULL if nothing. */
char *qf_describe_assumptions (const QfCall *call, const char *path, const QfReading *reading);
/* Loads it, and says that on standard error. */
QfReading *qf_load_reading_aloud (const QfCall *call, const char *path, GError **error);

/* The problem that was read from @path, under the call's puzzle and rule flags. */
QfProblem *qf_call_make_problem (const QfCall *call, const char *path, const QfReading *reading,
                                 GError **error);
/* Loads aloud, and makes the problem. */
QfProblem *qf_load_problem (const QfCall *call, const char *path, GError **error);
QfAnswer *qf_load_answer (const char *path, const QfProblem *problem, GError **error);

/* @problem with the rules that the call's flags give in place of its own. */
QfProblem *qf_call_apply_rules (const QfCall *call, const QfProblem *problem, GError **error);
/* Lays @error, on a size that cannot be, to --size if that was given and else to the first file. */
void qf_call_blame_size (const QfCall *call, GError **error);
