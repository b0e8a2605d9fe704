#pragma once

#include "qf-reading.h"

/* Grids to bytes, streamed. These block, and leave the stream open. */

/* By the extension: .in and .txt are text. Fails with QF_ERROR_USAGE for one that is unknown. */
gboolean qf_format_for_name (const char *file_name, QfFormat *format, GError **error);

/* Refuses to write a board with holes or other rules as a picture, which would lose them. */
gboolean qf_write_problem (GOutputStream *stream, const QfProblem *problem, QfFormat format,
                           QfControl *control, GError **error);
/* A grid of no puzzle. As text, it is rows of digits without a header. */
gboolean qf_write_grid (GOutputStream *stream, const QfGrid *cells, QfFormat format,
                        QfControl *control, GError **error);
/* The judge's output format. @answer is not malformed. */
gboolean qf_write_answer (GOutputStream *stream, const QfProblem *problem, const QfAnswer *answer,
                          QfControl *control, GError **error);
/* The painting, or the flips in black. Refuses an answer that black and white cannot show. */
gboolean qf_write_answer_picture (GOutputStream *stream, const QfProblem *problem,
                                  const QfAnswer *answer, QfFormat format, QfControl *control,
                                  GError **error);

/* The same as text in memory, for the clipboard and for a program's input. */
GBytes *qf_problem_to_bytes (const QfProblem *problem);
GBytes *qf_grid_to_bytes (const QfGrid *cells);
GBytes *qf_answer_to_bytes (const QfProblem *problem, const QfAnswer *answer);
