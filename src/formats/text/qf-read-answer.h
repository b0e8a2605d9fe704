#pragma once

#include "qf-puzzle.h"

/* The maximum number of bytes that are read from an output: the length of a correct answer, plus 1
 * MB. */
gsize qf_answer_max_bytes (const QfProblem *problem);

/* The functions below read an output token by token, as a judge does. Invalid text gives an answer
 * of the kind QF_ANSWER_MALFORMED, so they fail only on an I/O error. */
QfAnswer *qf_read_answer_stream (GInputStream *stream, const QfProblem *problem, QfControl *control,
                                 GError **error);
QfAnswer *qf_read_answer_bytes (GBytes *bytes, const QfProblem *problem);
