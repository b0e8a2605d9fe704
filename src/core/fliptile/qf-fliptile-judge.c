/* Judges an answer to Fliptile. A verdict's sentence is also shown without a picture, so it names
 * the cell that it is about. */

#include <glib/gi18n.h>

#include "qf-fliptile.h"
#include "qf-reach.h"

/* Attaches @cells to @verdict as the cells to highlight. Takes ownership of @cells. */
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
        ngettext ("The answer says IMPOSSIBLE, but %'d flip solves the board.",
                  "The answer says IMPOSSIBLE, but %'d flips solve the board.", flips),
        flips);
  return shown_by (qf_verdict_new (QF_VERDICT_WRONGLY_IMPOSSIBLE,
                                   g_strdup (_ ("Wrongly says impossible")), sentence),
                   flips > 0 ? qf_grid_ref (solution->cells) : NULL);
}

/* The cells of @flips that cannot be pressed are added to @forbidden. */
static void
find_forbidden (const QfProblem *problem, const QfGrid *flips, QfGrid *forbidden)
{
  for (QfCell cell = { 0, -1 }; flips != NULL && qf_grid_find_next (flips, &cell);)
    if (!qf_rules_can_press (&problem->rules, cell))
      qf_grid_set (forbidden, cell, TRUE);
}

/* Returns NULL unless the answer flips a hole or a fixed tile. */
static QfVerdict *
judge_places (const QfProblem *problem, const QfAnswer *answer)
{
  g_autoptr (QfGrid) forbidden = NULL;
  QfVerdict *verdict;
  QfCell cell;

  if (problem->holes == NULL && problem->rules.reach != QF_REACH_NONE)
    return NULL;

  forbidden = qf_grid_new (problem->size);
  find_forbidden (problem, answer->cells, forbidden);
  find_forbidden (problem, answer->repeated, forbidden);
  if (qf_grid_is_blank (forbidden))
    return NULL;

  cell = first_cell (forbidden);
  if (qf_problem_is_hole (problem, cell))
    verdict =
        qf_verdict_new (QF_VERDICT_MALFORMED, g_strdup (_ ("Flips a hole")),
                        g_strdup_printf (_ ("The answer flips row %d, column %d, which is a hole."),
                                         cell.row + 1, cell.column + 1));
  else
    verdict = qf_verdict_new (
        QF_VERDICT_LEAVES_TILES, g_strdup (_ ("Flips a fixed tile")),
        g_strdup_printf (
            _ ("The answer flips row %d, column %d, but only wired cells can be flipped."),
            cell.row + 1, cell.column + 1));
  return shown_by (verdict, g_steal_pointer (&forbidden));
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

  if (qf_fliptile_wants_white (problem))
    {
      summary = g_strdup_printf (
          ngettext ("Leaves %'d tile black", "Leaves %'d tiles black", count), count);
      sentence = g_strdup_printf (
          ngettext ("After these flips %'d tile is still black, at row %d, column %d.",
                    "After these flips %'d tiles are still black, the first at row %d, column %d.",
                    count),
          count, cell.row + 1, cell.column + 1);
    }
  else
    {
      summary = g_strdup_printf (
          ngettext ("Leaves %'d tile wrong", "Leaves %'d tiles wrong", count), count);
      sentence = g_strdup_printf (
          ngettext (
              "After these flips %'d tile differs from the goal, at row %d, column %d.",
              "After these flips %'d tiles differ from the goal, the first at row %d, column %d.",
              count),
          count, cell.row + 1, cell.column + 1);
    }
  return shown_by (qf_verdict_new (QF_VERDICT_LEAVES_TILES, summary, sentence),
                   qf_grid_ref (wrong));
}

static char *
describe_waste (QfCell cell, int states, long long flips, long long enough)
{
  if (states > 2)
    return g_strdup_printf (
        _ ("The answer works, but it flips row %d, column %d at least %d times, and that many "
           "flips of one cell cancel. It takes %'lld flips, and the board can be solved in %'lld."),
        cell.row + 1, cell.column + 1, states, flips, enough);
  return g_strdup_printf (
      ngettext ("The answer works, but it flips row %d, column %d more than once, and two flips of "
                "one tile cancel. It takes %'lld flip, and the board can be solved in %'lld.",
                "The answer works, but it flips row %d, column %d more than once, and two flips of "
                "one tile cancel. It takes %'lld flips, and the board can be solved in %'lld.",
                flips),
      cell.row + 1, cell.column + 1, flips, enough);
}

/* The cells that @a flips more often than @b does. */
static QfGrid *
find_extra (const QfGrid *a, const QfGrid *b)
{
  g_autoptr (QfGrid) extra = qf_tiles_find_higher (a, b);

  return qf_grid_clamp (extra, 1);
}

static QfVerdict *
too_long (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer)
{
  long long flips = qf_fliptile_count_flips (answer);
  long long enough = MIN (solution->cost, qf_grid_sum (answer->cells));
  long long extra = flips - enough;
  char *summary;
  char *sentence;

  if (enough == solution->lower_bound)
    summary = g_strdup_printf (
        ngettext ("Works, but %'lld flip too many", "Works, but %'lld flips too many", extra),
        extra);
  else
    summary = g_strdup_printf (ngettext ("Works, but at least %'lld flip too many",
                                         "Works, but at least %'lld flips too many", extra),
                               extra);

  if (answer->repeated == NULL)
    {
      sentence = g_strdup_printf (
          ngettext (
              "The answer works, but it takes %'lld flip, and the board can be solved in %'lld.",
              "The answer works, but it takes %'lld flips, and the board can be solved in %'lld.",
              flips),
          flips, enough);
      return shown_by (qf_verdict_new (QF_VERDICT_NOT_BEST, summary, sentence),
                       find_extra (answer->cells, solution->cells));
    }

  sentence = describe_waste (first_cell (answer->repeated), problem->states.count, flips, enough);
  return shown_by (qf_verdict_new (QF_VERDICT_NOT_BEST, summary, sentence),
                   qf_grid_ref (answer->repeated));
}

/* The verdict for an answer that loses the tie-break. The answer is wrong even if @solution is
 * unproven, since @solution is equally short and sorts first. */
static QfVerdict *
not_first (const QfSolution *solution, const QfAnswer *answer, QfCell tie_break)
{
  QfGrid *cells = qf_grid_new (qf_grid_get_size (solution->cells));
  const char *summary = solution->lower_bound == solution->cost
                            ? _ ("Shortest, but not first in order")
                            : _ ("Works, but not first in order");
  int theirs = qf_grid_get_value (answer->cells, tie_break);
  int ours = qf_grid_get_value (solution->cells, tie_break);
  char *sentence = theirs == 1
                       ? g_strdup_printf (_ ("The answer works and is as short as Quadflip’s, but "
                                             "a tie goes to the one that sorts "
                                             "first when read row by row. They first differ at row "
                                             "%d, column %d: this one has 1 (a "
                                             "flip), Quadflip’s has 0, and 0 sorts before 1."),
                                          tie_break.row + 1, tie_break.column + 1)
                       : g_strdup_printf (_ ("The answer works and is as short as Quadflip’s, but "
                                             "a tie goes to the one that sorts "
                                             "first when read row by row. They first differ at row "
                                             "%d, column %d: this one has %d, "
                                             "and Quadflip’s has only %d."),
                                          tie_break.row + 1, tie_break.column + 1, theirs, ours);

  qf_grid_set (cells, tie_break, TRUE);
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
    sentence = g_strdup (_ (
        "The answer works and none is shorter, but it is not proven that it wins the tie-break."));
  else if (flips < solution->cost)
    sentence = g_strdup_printf (
        ngettext (
            "The answer works in %'d flip and beats the %'d that Quadflip found. No answer has "
            "fewer than %'d, but the best is not proven.",
            "The answer works in %'d flips and beats the %'d that Quadflip found. No answer "
            "has fewer than %'d, but the best is not proven.",
            flips),
        flips, (int) solution->cost, bound);
  else
    sentence =
        g_strdup_printf (ngettext ("The answer works in %'d flip, and Quadflip found none better. "
                                   "No answer has fewer than %'d, but the best is not proven.",
                                   "The answer works in %'d flips, and Quadflip found none better. "
                                   "No answer has fewer than %'d, but the best is not proven.",
                                   flips),
                         flips, bound);
  return qf_verdict_new (QF_VERDICT_UNPROVEN, g_strdup (summary), sentence);
}

static QfVerdict *
right (int flips)
{
  return qf_verdict_new (
      QF_VERDICT_RIGHT, g_strdup (_ ("Right")),
      g_strdup_printf (ngettext ("The answer solves the board in %'d flip. None is "
                                 "shorter, and none as short sorts before it.",
                                 "The answer solves the board in %'d flips. None is "
                                 "shorter, and none as short sorts before it.",
                                 flips),
                       flips));
}

static QfVerdict *
judge_working_answer (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer)
{
  gint64 flips = qf_fliptile_count_flips (answer);
  QfCell tie_break;
  gboolean differs = qf_fliptile_find_tie_break (answer->cells, solution->cells, &tie_break);

  if (answer->repeated != NULL || flips > solution->cost)
    return too_long (problem, solution, answer);
  if (flips == solution->cost && differs &&
      qf_grid_get_value (answer->cells, tie_break) > qf_grid_get_value (solution->cells, tie_break))
    return not_first (solution, answer, tie_break);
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
  QfVerdict *on_places;

  if (answer->kind == QF_ANSWER_IMPOSSIBLE)
    return judge_claim_of_impossible (solution);

  on_places = judge_places (problem, answer);
  if (on_places != NULL)
    return on_places;
  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return missed_impossible (solution);

  board = qf_fliptile_play (problem, answer->cells);
  wrong = qf_fliptile_find_wrong (problem, board);
  if (!qf_grid_is_blank (wrong))
    return leaves_tiles (problem, wrong);
  return judge_working_answer (problem, solution, answer);
}
