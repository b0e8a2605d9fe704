#pragma once

#include "qf-control.h"
#include "qf-problem.h"

/* Finds where on its grid a SLIKAR picture is painted best. */

#define QF_POSITION_MAX_SIDE 4096

typedef struct
{
  QfCell shift; /* rows down and columns to the right; either may be negative */
  int cost;     /* the pixels that differ after that shift */
  int old_cost; /* and before it */
} QfPicturePosition;

/* Tries every shift that keeps all black pixels on the grid. Among the best it takes the shortest,
 * by rows plus columns, and then the one that ends highest and furthest left. Fails with
 * QF_ERROR_LIMIT past QF_POSITION_MAX_SIDE, or when cancelled. */
gboolean qf_position_find_best (const QfGrid *picture, QfPicturePosition *best, QfControl *control,
                                GError **error);

QfGrid *qf_position_move_picture (const QfPicturePosition *self, const QfGrid *picture);
/* A translated sentence on the move and what it gained. */
char *qf_position_describe (const QfPicturePosition *self);

/* All of the above: returns the moved problem, and sets @report to that sentence. */
QfProblem *qf_move_to_best_position (const QfProblem *problem, char **report, QfControl *control,
                                     GError **error);
