#pragma once

#include "qf-puzzle.h"

/* The most that is read of an output: what a right answer needs, plus 1 MB. */
gsize qf_answer_max_bytes (const QfProblem *problem);

/* Reads an output token by token, as a judge does. Bad text is no error but a QF_ANSWER_MALFORMED,
 * so these fail only if reading does. */
QfAnswer *qf_read_answer_stream (GInputStream *stream, const QfProblem *problem, QfControl *control,
                                 GError **error);
QfAnswer *qf_read_answer_bytes (GBytes *bytes, const QfProblem *problem);
