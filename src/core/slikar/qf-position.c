/* Wrap the picture's edges, so that a shift only moves the corner at which the quadtree starts.
 * Two corners that are equal modulo 2^k cut the picture into the same squares of side 2^k, so they
 * share that level of the quadtree. The search therefore picks the corner one bit at a time, from
 * the lowest, and each of the four picks joins the squares of one level into the next. A level has
 * 4^k versions of n² / 4^k squares, so the whole search takes n² log n steps. */

#include "qf-position.h"

#include <glib/gi18n.h>

#include "qf-bits.h"
#include "qf-error.h"
#include "qf-quadtree.h"
#include "qf-transform.h"

#define N_LEVELS 13

/* Progress and cancelling are handled only at levels with at least this many squares across. */
#define MIN_POLLED_SIDE 16

G_STATIC_ASSERT (1 << (N_LEVELS - 1) == QF_POSITION_MAX_SIDE);

/* The squares of one size in reading order. Each row repeats its first square at its end, so that
 * no inner loop has to wrap. */
typedef struct
{
  int *blacks;
  int *costs;
} Squares;

typedef struct
{
  const QfGrid *picture;
  int side;
  QfRect shifts;            /* the shifts that keep every black pixel on the grid */
  Squares levels[N_LEVELS]; /* level 0 holds only the two rows of pixels that are being joined */
  int n_tried;
  QfPicturePosition best;
  QfControl *control;
} Search;

QF_INLINE Squares
get_row (const Search *self, int level, int row, int column)
{
  int start = row * ((self->side >> level) + 1) + column;

  return (Squares){ self->levels[level].blacks + start, self->levels[level].costs + start };
}

QF_INLINE QfSquareStats
get_square (Squares row, int i)
{
  return (QfSquareStats){ row.blacks[i], row.costs[i] };
}

QF_INLINE void
join_square (Squares top, Squares bottom, int area, Squares joined, int i)
{
  QfSquareStats stats =
      qf_square_stats_join (get_square (top, 2 * i), get_square (top, 2 * i + 1),
                            get_square (bottom, 2 * i), get_square (bottom, 2 * i + 1), area);

  joined.blacks[i] = stats.blacks;
  joined.costs[i] = stats.cost;
}

/* Copies @row of the picture into row @slot of level 0. A single pixel costs nothing. */
QF_INLINE void
unpack_pixels (Search *self, int row, int slot)
{
  const guint64 *words = qf_grid_get_row (self->picture, row);
  int *blacks = get_row (self, 0, slot, 0).blacks;
  int side = self->side;

  for (int i = 0; i < side; i++)
    blacks[i] = qf_bits_get (words, i);
  blacks[side] = blacks[0];
}

/* Computes the level above @level. The first new square starts at square @start of @level, whose
 * row and column are each 0 or 1. */
QF_INLINE void
join_level_body (Search *self, int level, QfCell start)
{
  int n_joined = self->side >> (level + 1);
  int area = 1 << 2 * level;

  for (int row = 0; row < n_joined; row++)
    {
      int top_row = 2 * row + start.row;
      int bottom_row = (top_row + 1) & (2 * n_joined - 1);
      Squares top = get_row (self, level, level == 0 ? 0 : top_row, start.column);
      Squares bottom = get_row (self, level, level == 0 ? 1 : bottom_row, start.column);
      Squares joined = get_row (self, level + 1, row, 0);

      if (level == 0)
        {
          unpack_pixels (self, top_row, 0);
          unpack_pixels (self, bottom_row, 1);
        }

#pragma omp simd
      for (int i = 0; i < n_joined; i++)
        join_square (top, bottom, area, joined, i);
      joined.blacks[n_joined] = joined.blacks[0];
      joined.costs[n_joined] = joined.costs[0];
    }
}

QF_DEFINE_CLONES (join_level, (Search * self, int level, QfCell start), (self, level, start))

/* Returns the smallest shift, counted from the top left of self->shifts, that moves @corner to a
 * corner of the squares of @level. If that shift is outside self->shifts, so is every other such
 * shift. */
static QfCell
find_shift (const Search *self, int level, QfCell corner)
{
  int mask = (1 << level) - 1;

  return (QfCell){ self->shifts.row + ((-corner.row - self->shifts.row) & mask),
                   self->shifts.column + ((-corner.column - self->shifts.column) & mask) };
}

static gboolean
is_better (QfCell shift, int cost, const QfPicturePosition *best)
{
  int length = ABS (shift.row) + ABS (shift.column);
  int best_length = ABS (best->shift.row) + ABS (best->shift.column);

  if (cost != best->cost)
    return cost < best->cost;
  if (length != best_length)
    return length < best_length;
  return shift.row != best->shift.row ? shift.row < best->shift.row
                                      : shift.column < best->shift.column;
}

static void
record_shift (Search *self, QfCell shift, int cost)
{
  self->n_tried++;
  if (shift.row == 0 && shift.column == 0)
    self->best.old_cost = cost;
  if (is_better (shift, cost, &self->best))
    {
      self->best.shift = shift;
      self->best.cost = cost;
    }
}

/* Tries every corner whose lowest @level bits equal @corner. @level must already be computed for
 * @corner. */
static gboolean
search_level (Search *self, int level, QfCell corner, GError **error)
{
  if (self->side >> level == 1)
    {
      record_shift (self, find_shift (self, level, corner), self->levels[level].costs[0]);
      return TRUE;
    }

  for (int i = 0; i < QF_N_QUADRANTS; i++)
    {
      QfCell bits = { i >> 1, i & 1 };
      QfCell next = { corner.row | bits.row << level, corner.column | bits.column << level };

      if (!qf_rect_contains (self->shifts, find_shift (self, level + 1, next)))
        continue;

      if (self->side >> level >= MIN_POLLED_SIDE)
        {
          if (qf_control_set_error_if_cancelled (self->control, error))
            return FALSE;
          qf_control_post_progress (
              self->control, (double) self->n_tried / self->shifts.rows / self->shifts.columns, -1);
        }
      join_level (self, level, bits);
      if (!search_level (self, level + 1, next, error))
        return FALSE;
    }
  return TRUE;
}

static QfRect
find_allowed_shifts (const QfGrid *picture)
{
  int side = qf_grid_get_size (picture).rows;
  QfRect bounds = qf_grid_find_bounds (picture);

  if (qf_rect_is_empty (bounds))
    return (QfRect){ 0, 0, 1, 1 };
  return (QfRect){ -bounds.row, -bounds.column, side - bounds.rows + 1, side - bounds.columns + 1 };
}

gboolean
qf_position_find_best (const QfGrid *picture, QfPicturePosition *best, QfControl *control,
                       GError **error)
{
  g_autoptr (GPtrArray) buffers = g_ptr_array_new_with_free_func (g_free);
  int side = qf_grid_get_size (picture).rows;
  Search search = { picture, side, .best.cost = G_MAXINT, .control = control };

  g_return_val_if_fail (side == qf_grid_get_size (picture).columns, FALSE);
  g_return_val_if_fail (side > 0 && (side & (side - 1)) == 0, FALSE);

  if (side > QF_POSITION_MAX_SIDE)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                   _ ("The best position can be found for pictures up to %d × %d, not %d × %d"),
                   QF_POSITION_MAX_SIDE, QF_POSITION_MAX_SIDE, side, side);
      return FALSE;
    }

  search.shifts = find_allowed_shifts (picture);
  for (int level = 0, across = side; across > 0; level++, across /= 2)
    {
      gsize length = (gsize) (level == 0 ? 2 : across) * (across + 1);
      int *buffer = g_new0 (int, 2 * length);

      g_ptr_array_add (buffers, buffer);
      search.levels[level] = (Squares){ buffer, buffer + length };
    }

  if (!search_level (&search, 0, (QfCell){ 0, 0 }, error))
    return FALSE;
  *best = search.best;
  return TRUE;
}

QfGrid *
qf_position_move_picture (const QfPicturePosition *self, const QfGrid *picture)
{
  QfSize size = qf_grid_get_size (picture);

  return qf_grid_extract (
      picture, (QfRect){ -self->shift.row, -self->shift.column, size.rows, size.columns });
}

static char *
describe_shift (QfCell shift)
{
  g_autofree char *rows =
      g_strdup_printf (shift.row < 0 ? _ ("%'d up") : _ ("%'d down"), ABS (shift.row));
  g_autofree char *columns =
      g_strdup_printf (shift.column < 0 ? _ ("%'d left") : _ ("%'d right"), ABS (shift.column));

  if (shift.row == 0 || shift.column == 0)
    return g_strdup (shift.row != 0 ? rows : columns);
  /* Translators: a move in two directions, such as “2 up and 3 left”. */
  return g_strdup_printf (C_ ("move", "%s and %s"), rows, columns);
}

char *
qf_position_describe (const QfPicturePosition *self)
{
  g_autofree char *shift = NULL;

  if (self->cost == self->old_cost)
    return g_strdup (_ ("The picture is already in its best position"));

  shift = describe_shift (self->shift);
  /* Translators: %s is a move, such as “2 up and 3 left”. */
  return g_strdup_printf (ngettext ("Moved %s: %'d pixel differs, down from %'d",
                                    "Moved %s: %'d pixels differ, down from %'d", self->cost),
                          shift, self->cost, self->old_cost);
}

QfProblem *
qf_move_to_best_position (const QfProblem *problem, char **report, QfControl *control,
                          GError **error)
{
  g_autoptr (QfGrid) cells = NULL;
  QfPicturePosition position;
  QfRect shifts;

  if (!qf_position_find_best (problem->cells, &position, control, error))
    return NULL;

  shifts = find_allowed_shifts (problem->cells);
  if (shifts.rows == 1 && shifts.columns == 1 && !qf_grid_is_blank (problem->cells))
    *report = g_strdup (_ ("The picture cannot move: it has black pixels on all four edges"));
  else
    *report = qf_position_describe (&position);
  cells = qf_position_move_picture (&position, problem->cells);
  return qf_problem_with_cells (problem, cells);
}
