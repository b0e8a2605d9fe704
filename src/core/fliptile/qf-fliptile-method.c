/* The “chasing the lights” method, as it is done by hand and in the contest. Once a row's flips are
 * made, only the flip below a tile can still change it. So the first row decides all other rows,
 * and the last row shows whether that choice works.
 *
 * At step n, the flips of the first n rows have been made. */

#include <glib/gi18n.h>
#include <string.h>

#include "qf-fliptile.h"

gboolean
qf_fliptile_has_method (const QfProblem *problem)
{
  /* The method needs a fixed goal, so that it knows which tiles are wrong. */
  return qf_rules_has_plain_moves (&problem->rules) && problem->rules.goal != QF_GOAL_SAME &&
         problem->size.rows > 1;
}

/* Returns the flips in the first @n_rows rows, when each row is chosen to fix the row above it,
 * starting from @first_row. */
static QfGrid *
chase (const QfProblem *problem, const QfGrid *first_row, int n_rows)
{
  g_autoptr (QfGrid) wrong = qf_fliptile_find_wrong (problem, problem->cells);
  QfGrid *flips = qf_grid_new (problem->size);
  int n_words = qf_grid_get_row_words (flips);

  if (n_rows > 0)
    memcpy (qf_grid_edit_row (flips, 0), qf_grid_get_row (first_row, 0),
            n_words * sizeof (guint64));

  for (int row = 1; row < MIN (n_rows, problem->size.rows); row++)
    {
      guint64 *forced = qf_grid_edit_row (flips, row);
      const guint64 *above = qf_grid_get_row (flips, row - 1);

      for (int i = 0; i < n_words; i++)
        {
          guint64 from_left = above[i] << 1 | (i > 0 ? above[i - 1] >> 63 : 0);
          guint64 from_right = above[i] >> 1 | (i + 1 < n_words ? above[i + 1] << 63 : 0);

          forced[i] = qf_grid_get_row (wrong, row - 1)[i] ^ above[i] ^ from_left ^ from_right ^
                      (row > 1 ? qf_grid_get_row (flips, row - 2)[i] : 0);
        }
      forced[n_words - 1] &= qf_grid_get_tail_mask (flips);
    }
  return flips;
}

/* Marks the tiles in the first @n_rows of the overlay that differ from the goal, and counts them.
 */
static int
mark_wrong_tiles (QfScene *scene, int n_rows)
{
  QfSize size = scene->problem->size;
  const QfGrid *board = scene->overlay->cells;
  g_autoptr (QfGrid) wrong = qf_fliptile_find_wrong (scene->problem, board);

  qf_grid_fill (wrong, (QfRect){ n_rows, 0, size.rows, size.columns }, FALSE);
  qf_fliptile_mark_wrong (scene->overlay, wrong);
  return (int) qf_grid_count (wrong);
}

static char *
describe_row (int row, int n_wrong)
{
  if (n_wrong == 0)
    return g_strdup_printf (_ ("Row %d is right, so nothing in row %d may be flipped."), row,
                            row + 1);
  return g_strdup_printf (
      ngettext ("Row %d has %'d wrong tile. Only the flip below can still turn it, so that flip is "
                "forced.",
                "Row %d has %'d wrong tiles. Only the flip below each can still turn it, so those "
                "flips are forced.",
                n_wrong),
      row, n_wrong);
}

static char *
describe_outcome (int n_wrong, int n_flips)
{
  if (n_wrong == 0)
    return g_strdup_printf (
        ngettext ("The last row comes out right, so this first row solves the board in %'d flip.",
                  "The last row comes out right, so this first row solves the board in %'d flips.",
                  n_flips),
        n_flips);
  return g_strdup_printf (
      ngettext (
          "The last row still has %'d wrong tile, with no flip below it. This first row fails.",
          "The last row still has %'d wrong tiles, with no flip below them. This first row fails.",
          n_wrong),
      n_wrong);
}

QfScene *
qf_fliptile_show_method (const QfComparison *comparison)
{
  const QfProblem *problem = comparison->problem;
  int step = CLAMP (comparison->step, 0, problem->size.rows);
  g_autoptr (QfGrid) made = chase (problem, comparison->first_row, step);
  g_autoptr (QfGrid) known = chase (problem, comparison->first_row, step + 1);
  g_autoptr (QfGrid) next = qf_grid_combine (known, QF_GRID_AND_NOT, made);
  g_autoptr (QfGrid) board = qf_fliptile_play (problem, made);
  QfScene *scene = qf_scene_new (problem);
  int n_wrong;

  scene->n_steps = problem->size.rows;
  scene->source = qf_diagram_new (problem, problem->cells, qf_problem_get_title (problem));
  scene->overlay = qf_diagram_new (problem, board, _ ("Row by row"));
  n_wrong = mark_wrong_tiles (scene, step);
  qf_diagram_add_layer (scene->overlay, QF_MARK_FLIP, known, _ ("Flips"));
  if (!qf_grid_is_blank (next))
    qf_diagram_add_layer (scene->overlay, QF_MARK_HINT, next, _ ("To make next"));
  qf_diagram_add_outline (scene->overlay, QF_OUTLINE_SUBJECT,
                          (QfRect){ 0, 0, 1, problem->size.columns });

  if (step == 0)
    scene->caption = g_strdup (_ ("Only the flips of the first row are chosen; all the others "
                                  "follow."));
  else if (step < scene->n_steps)
    scene->caption = describe_row (step, n_wrong);
  else
    scene->caption = describe_outcome (n_wrong, (int) qf_grid_count (made));
  return scene;
}
