/* Builds the scene for a board that has no answer. Most such boards were entered wrongly, so advice
 * is shown before the proof. */

#include <glib/gi18n.h>

#include "qf-fliptile.h"
#include "qf-reach.h"
#include "qf-repair.h"

static int
weigh_states (const QfProblem *problem, const QfGrid *proof, const QfGrid *tiles)
{
  int sum = 0;

  for (QfCell cell = { 0, -1 }; qf_grid_find_next (proof, &cell);)
    sum += qf_grid_get_value (proof, cell) * qf_grid_get_value (tiles, cell);
  return sum % problem->states.count;
}

static char *
describe_weighted_proof (const QfProblem *problem, const QfGrid *proof)
{
  g_autoptr (QfGrid) goal = qf_rules_dup_goal (&problem->rules, problem->size);

  return g_strdup_printf (
      _ ("Add up the states of the marked tiles, each as many times as its mark says, and divide "
         "by %d. No flip changes the remainder. It is %d now, but the goal needs %d."),
      problem->states.count, weigh_states (problem, proof, problem->cells),
      weigh_states (problem, proof, goal));
}

static char *
describe_proof (const QfProblem *problem, const QfGrid *proof)
{
  g_autoptr (QfGrid) wrong = qf_fliptile_find_wrong (problem, problem->cells);
  g_autoptr (QfGrid) counted = qf_grid_combine (wrong, QF_GRID_AND, proof);
  int count = (int) qf_grid_count (counted);

  if (problem->states.count > 2)
    return describe_weighted_proof (problem, proof);
  if (qf_fliptile_wants_white (problem))
    return g_strdup_printf (_ ("Every flip turns an even number of the marked tiles, so the number "
                               "of black ones among them, now %'d, stays odd and never reaches 0."),
                            count);
  return g_strdup_printf (
      _ ("Every flip turns an even number of the marked tiles, so the number of them that differ "
         "from the goal, now %'d, stays odd and never reaches 0."),
      count);
}

static char *
advise (const QfProblem *problem, const QfGrid *remedies)
{
  int count = (int) qf_grid_count (remedies);

  if (qf_reach_is_empty (&problem->rules, problem->size))
    return g_strdup (_ ("No flip changes a tile yet. Add wires first."));
  if (count == 0)
    return g_strdup (_ ("First check the rules and the goal against your game, then the tiles. "
                        "Changing a single tile would not be enough."));
  return g_strdup_printf (
      ngettext ("First check the rules and the goal against your game. If they are right, look at "
                "the %'d tile with a star: changing it would make the board solvable.",
                "First check the rules and the goal against your game. If they are right, look at "
                "the %'d tiles with stars: changing any one would make the board solvable.",
                count),
      count);
}

/* Marks the fewest tiles that must change to make the board solvable, when changing a single tile
 * is not enough. */
static gboolean
show_repair (QfScene *scene, QfControl *control, GError **error)
{
  g_autoptr (QfRepair) repair = qf_repair_find (scene->problem, control, error);
  g_autofree char *advice = NULL;
  int count;

  if (repair == NULL)
    return FALSE;

  count = (int) qf_grid_count (repair->tiles);
  advice = g_strdup_printf (ngettext ("Changing the %'d tile with a star makes the board solvable.",
                                      "Changing the %'d tiles with stars makes the board solvable.",
                                      count),
                            count);
  /* Translators: %s is the sentence on the tiles with stars. */
  scene->caption = g_strdup_printf (
      repair->is_fewest
          ? _ ("%s This is the fewest possible. If the board is from a game, check its rules and "
               "goal first.")
          : _ ("%s This may not be the fewest. If the board is from a game, check its rules and "
               "goal first."),
      advice);
  qf_diagram_add_layer (scene->overlay, QF_MARK_REMEDY, repair->tiles,
                        _ ("Click one to change them all"));
  scene->remedies = qf_grid_ref (repair->tiles);
  scene->needs_all_remedies = TRUE;
  return TRUE;
}

gboolean
qf_fliptile_show_impossible (QfScene *scene, const QfComparison *comparison, QfControl *control,
                             GError **error)
{
  const QfProblem *problem = scene->problem;
  const QfGrid *proof = comparison->solution->proof;
  g_autoptr (QfGrid) remedies = NULL;
  gboolean has_flips = !qf_reach_is_empty (&problem->rules, problem->size);
  gboolean has_remedies, has_repair;

  if (comparison->detail == QF_DETAIL_NOTHING)
    {
      scene->overlay = qf_diagram_new (problem, problem->cells, _ ("Quadflip’s answer"));
      scene->headline = g_strdup (_ ("No answer yet"));
      scene->sentence = g_strdup (_ ("Continue entering the board."));
      return TRUE;
    }

  remedies = qf_fliptile_dup_remedies (problem, comparison->solution, control, error);
  if (remedies == NULL)
    return FALSE;

  /* If nothing can be flipped yet, the missing wires are the cause, not the tiles. */
  has_remedies = has_flips && !qf_grid_is_blank (remedies);
  has_repair =
      has_flips && !has_remedies && problem->states.count == 2 && comparison->verdict == NULL;

  if (comparison->detail == QF_DETAIL_PROOF)
    {
      scene->overlay = qf_diagram_new (problem, problem->cells, _ ("Why it is impossible"));
      qf_diagram_add_layer (scene->overlay, QF_MARK_PROOF, proof, _ ("The pattern that proves it"));
      scene->proof = describe_proof (problem, proof);
    }
  else if (has_repair)
    scene->overlay = qf_diagram_new (problem, problem->cells, _ ("Tiles to change"));
  else if (!has_remedies)
    scene->overlay = qf_diagram_new (problem, problem->cells, _ ("No answer"));
  else
    scene->overlay = qf_diagram_new (problem, problem->cells, _ ("Tiles that may be wrong"));

  /* When an answer is being judged, do not suggest changes to the board. */
  if (comparison->verdict != NULL)
    return TRUE;

  if (has_repair)
    return show_repair (scene, control, error);

  scene->caption = advise (problem, remedies);
  if (has_remedies)
    {
      g_autoptr (QfGrid) stars = qf_grid_clamp (remedies, 1);

      qf_diagram_add_layer (scene->overlay, QF_MARK_REMEDY, stars,
                            _ ("Change this tile to make it solvable"));
      scene->remedies = g_steal_pointer (&remedies);
    }
  return TRUE;
}
