#pragma once

#include "qf-control.h"
#include "qf-problem.h"

/* Finds the position of a SLIKAR picture on its grid at which the painting has the least cost. */

#define QF_POSITION_MAX_SIDE 4096

typedef struct
{
  QfCell shift; /* rows down and columns to the right; either may be negative */
  int cost;     /* the pixels that differ after the shift */
  int old_cost; /* the pixels that differ before the shift */
} QfPicturePosition;

/* Tries every shift that keeps all black pixels on the grid. Ties are broken by the shortest shift
 * (rows plus columns), and then by the highest and leftmost position. Fails with QF_ERROR_LIMIT if
 * the side exceeds QF_POSITION_MAX_SIDE. Also fails when cancelled. */
gboolean qf_position_find_best (const QfGrid *picture, QfPicturePosition *best, QfControl *control,
                                GError **error);

QfGrid *qf_position_move_picture (const QfPicturePosition *self, const QfGrid *picture);
/* Returns a translated sentence that describes the shift and how much it lowers the cost. */
char *qf_position_describe (const QfPicturePosition *self);

/* Returns @problem with its picture moved to the best position, and sets @report to the sentence
 * from qf_position_describe(). */
QfProblem *qf_move_to_best_position (const QfProblem *problem, char **report, QfControl *control,
                                     GError **error);
