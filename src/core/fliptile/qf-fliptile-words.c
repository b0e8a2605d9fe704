/* Fliptile's translated descriptions of a solution, of the rules and of a game. */

#include <glib/gi18n.h>

#include "qf-fliptile.h"

char *
qf_fliptile_headline (const QfSolution *solution)
{
  int flips = (int) solution->cost;

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("Impossible"));
  if (solution->lower_bound < solution->cost)
    return g_strdup_printf (ngettext ("%'d flip, not proven", "%'d flips, not proven", flips),
                            flips);
  return g_strdup_printf (ngettext ("%'d flip", "%'d flips", flips), flips);
}

char *
qf_fliptile_describe_status (const QfSolution *solution)
{
  int bound = (int) solution->lower_bound;

  if (solution->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("No flips can solve this board."));
  if (solution->cost == 0)
    return g_strdup (_ ("The board is already solved."));
  if (solution->status == QF_STATUS_OPTIMAL)
    return g_strdup (_ ("No answer is shorter. Flip the marked tiles in any order."));
  if (solution->lower_bound == solution->cost)
    return g_strdup (
        _ ("No answer is shorter, but it is not proven that this one wins the tie-break."));
  return g_strdup_printf (
      ngettext ("It works, but a shorter answer may exist. At least %'d flip is needed.",
                "It works, but a shorter answer may exist. At least %'d flips are needed.", bound),
      bound);
}

char *
qf_fliptile_describe_goal (const QfProblem *problem)
{
  const QfStates *states = &problem->states;
  int state = problem->rules.goal == QF_GOAL_BLACK ? states->count - 1 : 0;

  if (problem->rules.goal == QF_GOAL_DRAWN)
    return g_strdup (_ ("Make the tiles match the goal"));
  if (problem->rules.goal == QF_GOAL_SAME)
    return g_strdup (_ ("Make all tiles the same"));
  if (states->count > 2)
    return g_strdup_printf (_ ("Make every tile show %d"), state);
  if (!states->coloured)
    return g_strdup (state == 0 ? _ ("Make every tile white") : _ ("Make every tile black"));
  if (qf_measure_lightness (states->colours[state]) <
      qf_measure_lightness (states->colours[!state]))
    return g_strdup (_ ("Make every tile the darker colour"));
  return g_strdup (_ ("Make every tile the lighter colour"));
}

/* Takes ownership of @phrase. */
static void
add_phrase (GString *text, char *phrase)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", phrase);
  g_free (phrase);
}

char *
qf_fliptile_describe_rules (const QfProblem *problem)
{
  static const char *const reaches[] = {
    [QF_REACH_CROSS] = N_ ("Diagonal neighbours"), [QF_REACH_SQUARE] = N_ ("All eight neighbours"),
    [QF_REACH_KNIGHT] = N_ ("Knight’s moves"),     [QF_REACH_LINES] = N_ ("Whole row and column"),
    [QF_REACH_DRAWN] = N_ ("A drawn reach"),       [QF_REACH_NONE] = N_ ("Only wired cells flip"),
  };
  GString *text = g_string_new (NULL);
  int states = problem->states.count;
  int wired = problem->wired != NULL ? (int) qf_grid_count (problem->wired) : 0;
  int holes = 0;

  for (QfCell cell = { 0, -1 };
       problem->holes != NULL && qf_grid_find_next (problem->holes, &cell);)
    holes += !qf_rules_can_press (&problem->rules, cell);

  if (states > 2)
    add_phrase (text, g_strdup_printf (ngettext ("%d state", "%d states", states), states));
  if (reaches[problem->rules.reach] != NULL)
    add_phrase (text, g_strdup (gettext (reaches[problem->rules.reach])));
  if (problem->rules.wrap)
    add_phrase (text, g_strdup (_ ("Edges wrap")));
  if (wired > 0)
    add_phrase (text,
                g_strdup_printf (ngettext ("%'d wired cell", "%'d wired cells", wired), wired));
  if (holes > 0)
    add_phrase (text, g_strdup_printf (ngettext ("%'d hole", "%'d holes", holes), holes));
  if (problem->rules.goal != QF_GOAL_WHITE || problem->states.coloured)
    add_phrase (text, qf_fliptile_describe_goal (problem));
  return g_string_free (text, text->len == 0);
}

char *
qf_fliptile_describe_progress (const QfProblem *position, guint moves)
{
  if (qf_fliptile_is_solved (position, position->cells))
    return g_strdup_printf (ngettext ("Solved in %'u flip", "Solved in %'u flips", moves), moves);
  return g_strdup_printf (ngettext ("%'u flip so far", "%'u flips so far", moves), moves);
}

char *
qf_fliptile_describe_par (const QfProblem *position, guint moves, const QfSolution *par)
{
  int best;

  if (par == NULL)
    return g_strdup (_ ("The fewest flips are not known yet."));
  if (par->status == QF_STATUS_IMPOSSIBLE)
    return g_strdup (_ ("No flips can solve this board."));

  best = (int) par->cost;
  if (par->lower_bound < par->cost)
    return g_strdup_printf (ngettext ("The best found is %'d flip, not proven.",
                                      "The best found is %'d flips, not proven.", best),
                            best);
  if (moves == (guint) best && qf_fliptile_is_solved (position, position->cells))
    return g_strdup (_ ("That is the fewest possible."));
  return g_strdup_printf (ngettext ("The best is %'d flip.", "The best is %'d flips.", best), best);
}
