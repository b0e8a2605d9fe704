#include "qf-fliptile.h"

#include <glib/gi18n.h>

#include "qf-error.h"
#include "qf-fliptile-solver.h"
#include "qf-reach.h"

#define MAX_SIDE 4096

static gboolean
check_size (QfSize size, GError **error)
{
  gboolean too_large = size.rows > MAX_SIDE || size.columns > MAX_SIDE;

  if (!too_large && size.rows >= 1 && size.columns >= 1)
    return TRUE;

  g_set_error (error, QF_ERROR, too_large ? QF_ERROR_LIMIT : QF_ERROR_SIZE,
               _ ("A Fliptile board has 1 to %d rows and columns, not %d × %d"), MAX_SIDE,
               size.rows, size.columns);
  return FALSE;
}

static QfSize
round_size_up (QfSize size)
{
  return (QfSize){ CLAMP (size.rows, 1, MAX_SIDE), CLAMP (size.columns, 1, MAX_SIDE) };
}

static char *
headline (const QfSolution *solution)
{
  int flips = (int) solution->cost;

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("Impossible"));
  if (solution->lower_bound < solution->cost)
    return g_strdup_printf (ngettext ("%'d flip, not proven", "%'d flips, not proven", flips),
                            flips);
  return g_strdup_printf (ngettext ("%'d flip", "%'d flips", flips), flips);
}

static char *
assurance (const QfSolution *solution)
{
  int bound = (int) solution->lower_bound;

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("No flips can solve this board."));
  if (solution->cost == 0)
    return g_strdup (_ ("The board is already solved."));
  if (solution->status == QF_STATUS_OPTIMAL)
    return g_strdup (_ ("No answer is shorter. Flip the marked tiles in any order."));
  if (solution->lower_bound == solution->cost)
    return g_strdup (_ ("No answer is shorter, but it is not proven that this one wins the tie."));
  return g_strdup_printf (
      ngettext ("It works, but a shorter answer may exist. At least %'d flip is needed.",
                "It works, but a shorter answer may exist. At least %'d flips are needed.", bound),
      bound);
}

static QfGrid *
move (const QfProblem *problem, QfCell cell)
{
  return qf_reach_of_cell (&problem->rules, problem->size, cell);
}

const QfPuzzle qf_fliptile = {
  .id = "fliptile",
  .name = "Fliptile",
  .tagline = N_ ("Lights Out in the fewest flips"),
  .cells_title = N_ ("Board"),
  .answer_title = N_ ("Your answer"),

  .cell_style = QF_CELL_STYLE_TILES,
  .text = { .header_numbers = 2, .spaced = TRUE, .may_be_impossible = TRUE },
  .takes_rules = TRUE,
  .default_side = 5,
  .contest_max_side = 15,
  .max_side = MAX_SIDE,
  .kinds = qf_fliptile_kinds,
  .recipes = qf_fliptile_recipes,
  .n_samples = 1,

  .check_size = check_size,
  .round_size_up = round_size_up,
  .solve = qf_fliptile_solve,
  .headline = headline,
  .assurance = assurance,
  .count_best = qf_fliptile_count_best,
  .nth_best = qf_fliptile_nth_best,
  .judge = qf_fliptile_judge,
  .annotate = qf_fliptile_annotate,
  .move = move,
  .scramble = qf_fliptile_scramble,
};
