/* The verdicts. Their sentences are also read without a picture, so each names its cell. */

#include <glib/gi18n.h>

#include "qf-fliptile.h"

/* Takes @cells. */
static QfVerdict *
shown_by (QfVerdict *verdict, QfGrid *cells)
{
  verdict->cells = cells;
  return verdict;
}

static QfCell
first_cell (const QfGrid *cells)
{
  QfCell cell = { 0, -1 };

  qf_grid_find_next (cells, &cell);
  return cell;
}

static QfVerdict *
judge_claim_of_impossible (const QfSolution *solution)
{
  int flips = (int) solution->cost;
  char *sentence;

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return qf_verdict_new (QF_VERDICT_RIGHT, g_strdup (_ ("Right")),
                           g_strdup (_ ("The board is impossible, as the answer says.")));

  if (flips == 0)
    sentence = g_strdup (_ ("The answer says IMPOSSIBLE, but the board is already solved: the "
                            "right answer is all zeros."));
  else
    sentence = g_strdup_printf (
        ngettext ("The answer says IMPOSSIBLE, but %d flip solves the board.",
                  "The answer says IMPOSSIBLE, but %d flips solve the board.", flips),
        flips);
  return shown_by (qf_verdict_new (QF_VERDICT_WRONGLY_IMPOSSIBLE,
                                   g_strdup (_ ("Wrongly says impossible")), sentence),
                   flips > 0 ? qf_grid_ref (solution->cells) : NULL);
}

/* Returns NULL if the answer keeps off the holes. */
static QfVerdict *
judge_holes (const QfProblem *problem, const QfAnswer *answer)
{
  g_autoptr (QfGrid) flipped = NULL;
  QfCell cell;
  char *sentence;

  if (problem->rules.holes == NULL)
    return NULL;

  flipped = qf_grid_combine (answer->cells, QF_GRID_AND, problem->rules.holes);
  if (qf_grid_is_blank (flipped))
    return NULL;

  cell = first_cell (flipped);
  sentence = g_strdup_printf (_ ("The answer flips row %d, column %d, which is a hole."),
                              cell.row + 1, cell.column + 1);
  return shown_by (qf_verdict_new (QF_VERDICT_MALFORMED, g_strdup (_ ("Flips a hole")), sentence),
                   g_steal_pointer (&flipped));
}

static QfVerdict *
missed_impossible (const QfSolution *solution)
{
  return shown_by (qf_verdict_new (QF_VERDICT_MISSED_IMPOSSIBLE,
                                   g_strdup (_ ("Should say impossible")),
                                   g_strdup (_ ("The answer gives flips, but no flips can solve "
                                                "this board: the right answer is IMPOSSIBLE."))),
                   qf_grid_ref (solution->proof));
}

static QfVerdict *
leaves_tiles (const QfProblem *problem, const QfGrid *wrong)
{
  int count = (int) qf_grid_count (wrong);
  QfCell cell = first_cell (wrong);
  char *summary;
  char *sentence;

  if (problem->rules.goal == QF_GOAL_WHITE)
    {
      summary = g_strdup_printf (ngettext ("Leaves %d tile black", "Leaves %d tiles black", count),
                                 count);
      sentence = g_strdup_printf (
          ngettext ("After these flips %d tile is still black, at row %d, column %d.",
                    "After these flips %d tiles are still black, the first at row %d, column %d.",
                    count),
          count, cell.row + 1, cell.column + 1);
    }
  else
    {
      summary = g_strdup_printf (ngettext ("Leaves %d tile wrong", "Leaves %d tiles wrong", count),
                                 count);
      sentence = g_strdup_printf (
          ngettext (
              "After these flips %d tile differs from the goal, at row %d, column %d.",
              "After these flips %d tiles differ from the goal, the first at row %d, column %d.",
              count),
          count, cell.row + 1, cell.column + 1);
    }
  return shown_by (qf_verdict_new (QF_VERDICT_LEAVES_TILES, summary, sentence),
                   qf_grid_ref (wrong));
}

static QfVerdict *
too_long (const QfSolution *solution, const QfAnswer *answer)
{
  long long flips = qf_fliptile_count_flips (answer);
  long long enough = MIN (solution->cost, qf_grid_count (answer->cells));
  long long extra = flips - enough;
  char *summary;
  char *sentence;
  QfCell cell;

  if (enough == solution->lower_bound)
    summary = g_strdup_printf (
        ngettext ("Works, but %lld flip too many", "Works, but %lld flips too many", extra), extra);
  else
    summary = g_strdup_printf (ngettext ("Works, but at least %lld flip too many",
                                         "Works, but at least %lld flips too many", extra),
                               extra);

  if (answer->repeated == NULL)
    {
      sentence = g_strdup_printf (
          ngettext (
              "The answer works, but it takes %lld flip, and the board can be solved in %lld.",
              "The answer works, but it takes %lld flips, and the board can be solved in %lld.",
              flips),
          flips, enough);
      return shown_by (qf_verdict_new (QF_VERDICT_NOT_BEST, summary, sentence),
                       qf_grid_combine (answer->cells, QF_GRID_AND_NOT, solution->cells));
    }

  cell = first_cell (answer->repeated);
  sentence = g_strdup_printf (
      ngettext ("The answer works, but it flips row %d, column %d more than once, and two flips of "
                "one tile cancel. It takes %lld flip, and the board can be solved in %lld.",
                "The answer works, but it flips row %d, column %d more than once, and two flips of "
                "one tile cancel. It takes %lld flips, and the board can be solved in %lld.",
                flips),
      cell.row + 1, cell.column + 1, flips, enough);
  return shown_by (qf_verdict_new (QF_VERDICT_NOT_BEST, summary, sentence),
                   qf_grid_ref (answer->repeated));
}

/* Wrong even if the solution is not proven, since that is as short and sorts before it. */
static QfVerdict *
not_first (const QfSolution *solution, QfCell decider)
{
  QfGrid *cells = qf_grid_new (qf_grid_get_size (solution->cells));
  const char *summary = solution->lower_bound == solution->cost
                            ? _ ("Shortest, but not first in order")
                            : _ ("Works, but not first in order");
  char *sentence = g_strdup_printf (
      _ ("The answer works and is as short as Quadflip’s, but a tie goes to the one that sorts "
         "first when read row by row. They first differ at row %d, column %d: this one has 1 (a "
         "flip), Quadflip’s has 0, and 0 sorts before 1."),
      decider.row + 1, decider.column + 1);

  qf_grid_set (cells, decider, TRUE);
  return shown_by (qf_verdict_new (QF_VERDICT_NOT_FIRST, g_strdup (summary), sentence), cells);
}

static QfVerdict *
unproven (const QfSolution *solution, int flips)
{
  int bound = (int) solution->lower_bound;
  const char *summary = flips < solution->cost ? _ ("Shorter than Quadflip’s, not proven best")
                                               : _ ("Works, but not proven best");
  char *sentence;

  if (flips == bound)
    sentence = g_strdup (
        _ ("The answer works and none is shorter, but it is not proven that it wins the tie."));
  else if (flips < solution->cost)
    sentence = g_strdup_printf (
        ngettext ("The answer works in %d flip and beats the %d that Quadflip found. No answer has "
                  "fewer than %d, but the best is not proven.",
                  "The answer works in %d flips and beats the %d that Quadflip found. No answer "
                  "has fewer than %d, but the best is not proven.",
                  flips),
        flips, (int) solution->cost, bound);
  else
    sentence =
        g_strdup_printf (ngettext ("The answer works in %d flip, and Quadflip found none better. "
                                   "No answer has fewer than %d, but the best is not proven.",
                                   "The answer works in %d flips, and Quadflip found none better. "
                                   "No answer has fewer than %d, but the best is not proven.",
                                   flips),
                         flips, bound);
  return qf_verdict_new (QF_VERDICT_UNPROVEN, g_strdup (summary), sentence);
}

static QfVerdict *
right (int flips)
{
  return qf_verdict_new (
      QF_VERDICT_RIGHT, g_strdup (_ ("Right")),
      g_strdup_printf (ngettext ("The answer solves the board in %d flip. None is "
                                 "shorter, and none as short sorts before it.",
                                 "The answer solves the board in %d flips. None is "
                                 "shorter, and none as short sorts before it.",
                                 flips),
                       flips));
}

static QfVerdict *
judge_working_answer (const QfSolution *solution, const QfAnswer *answer)
{
  gint64 flips = qf_fliptile_count_flips (answer);
  QfCell decider;
  gboolean differs = qf_fliptile_find_decider (answer->cells, solution->cells, &decider);

  if (answer->repeated != NULL || flips > solution->cost)
    return too_long (solution, answer);
  if (flips == solution->cost && differs && qf_grid_get (answer->cells, decider))
    return not_first (solution, decider);
  if (differs || solution->status == QF_STATUS_UNPROVEN)
    return unproven (solution, (int) flips);
  return right ((int) flips);
}

QfVerdict *
qf_fliptile_judge (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                   QfControl *control, GError **error)
{
  g_autoptr (QfGrid) board = NULL;
  g_autoptr (QfGrid) wrong = NULL;
  QfVerdict *on_holes;

  if (answer->kind == QF_ANSWER_IMPOSSIBLE)
    return judge_claim_of_impossible (solution);

  on_holes = judge_holes (problem, answer);
  if (on_holes != NULL)
    return on_holes;
  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return missed_impossible (solution);

  board = qf_fliptile_play (problem, answer->cells);
  wrong = qf_fliptile_find_wrong (problem, board);
  if (!qf_grid_is_blank (wrong))
    return leaves_tiles (problem, wrong);
  return judge_working_answer (solution, answer);
}
