#pragma once

#include "qf-howell.h"

/* The presses of some cells in all the answers of a board: an origin, plus any sum of rows that
 * change nothing. No row reaches out of its part, so each part is a search of its own. Weights add,
 * counts multiply, and the tie-break holds part by part. A part never changes. */
typedef struct
{
  int k;
  int length;
  int depth; /* the number of rows */

  /* The cells are in the order of the last row that changes them, so that once rows 0 to i are
   * chosen, those before ends[i] are settled. */
  int *cells;
  int *ends;
  int *pivots; /* where each row has the first of its cells in reading order */
  guint8 *origin;
  guint8 *rows;
} QfPart;

/* Splits @origin plus the rows of @quiet from the column @first on. Cells count from there, and one
 * that no row changes is in no part. */
GPtrArray *qf_parts_new (const QfHowell *quiet, int first, const guint8 *origin, int n_cells,
                         int k);

static inline const guint8 *
qf_part_get_row (const QfPart *self, int row)
{
  return self->rows + (gsize) row * self->length;
}

/* The search of one part. It goes through the members in the order of the tie-break, and turns back
 * wherever the settled cells already outweigh the best member. */
typedef struct
{
  guint8 *best;
  int weight;
  guint64 count; /* of the members of that weight that it has passed */
  gboolean done;
  guint8 *path; /* the choice for each row that it will try next */
} QfDescent;

void qf_descent_init (QfDescent *self, const QfPart *part, const QfDescent *earlier);
void qf_descent_clear (QfDescent *self);

/* Goes on for about @work bytes of arithmetic. If @wanted is not 0, it ends at that count, with
 * that member as its best. */
void qf_descent_advance (QfDescent *self, const QfPart *part, gint64 work, guint64 wanted);
/* Takes a member that was found some other way, if it is lighter. */
void qf_descent_offer (QfDescent *self, const QfPart *part, const guint8 *member);
/* The share of all members that lies behind it. */
double qf_descent_get_fraction (const QfDescent *self, const QfPart *part);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfDescent, qf_descent_clear)
