#pragma once

#include "qf-read-result.h"

/* The functions below write grids and answers to a stream, which they leave open. They do blocking
 * I/O. */

/* Chooses the format by the file extension. Fails with QF_ERROR_USAGE if the extension is unknown,
 * and then leaves @format unchanged. */
gboolean qf_format_for_name (const char *file_name, QfFormat *format, GError **error);

/* Refuses to write a board with holes or other rules as a picture, which would lose them. */
gboolean qf_write_problem (GOutputStream *stream, const QfProblem *problem, QfFormat format,
                           QfControl *control, GError **error);
/* Writes only the cells. As text, they are rows of digits without a header. */
gboolean qf_write_grid (GOutputStream *stream, const QfGrid *cells, QfFormat format,
                        QfControl *control, GError **error);
/* Writes the judge's output format. @answer must not be malformed. */
gboolean qf_write_answer (GOutputStream *stream, const QfProblem *problem, const QfAnswer *answer,
                          QfControl *control, GError **error);
/* Writes the painting, or the flips in black. Refuses an answer that black and white cannot
 * show. */
gboolean qf_write_answer_picture (GOutputStream *stream, const QfProblem *problem,
                                  const QfAnswer *answer, QfFormat format, QfControl *control,
                                  GError **error);

/* The functions below return the text format in memory, for the clipboard and for a program's
 * input. */
GBytes *qf_problem_to_bytes (const QfProblem *problem);
GBytes *qf_grid_to_bytes (const QfGrid *cells);
GBytes *qf_answer_to_bytes (const QfProblem *problem, const QfAnswer *answer);
