#include <glib/gi18n.h>

#include "qf-painting.h"
#include "qf-slikar.h"

/* Joins two sentences, and frees them. */
static char *
join_sentences (char *first, char *second)
{
  /* Translators: two whole sentences, one after the other. */
  char *both = g_strdup_printf (C_ ("sentences", "%s %s"), first, second);

  g_free (first);
  g_free (second);
  return both;
}

static int
count_mismatches (const QfGrid *a, const QfGrid *b)
{
  g_autoptr (QfGrid) mismatches = qf_grid_combine (a, QF_GRID_XOR, b);

  return (int) qf_grid_count (mismatches);
}

/* Returns the explanation for a wrong painting with the right number: the program's table of costs
 * is right, but its reconstruction of the painting from that table is wrong. */
static char *
describe_bad_reconstruction (void)
{
  return g_strdup (
      _ ("The stated number is the best possible, so the error is in the printed painting."));
}

/* Describes the rule that @square breaks. @pixel of @painting has to change for @square to be
 * valid. */
static char *
describe_broken_rule (const QfGrid *painting, QfSquare square, QfCell pixel)
{
  gboolean is_black = qf_grid_get (painting, pixel);

  if (square.side == 2)
    return g_strdup_printf (
        is_black
            ? _ ("The 2 × 2 square at row %d, column %d is all black, but needs a white pixel.")
            : _ ("The 2 × 2 square at row %d, column %d is all white, but needs a black pixel."),
        square.row + 1, square.column + 1);

  return g_strdup_printf (
      is_black ? _ ("The pixel at row %d, column %d is black, in the quadrant that should be all "
                    "white in the %d × %d square at row %d, column %d.")
               : _ ("The pixel at row %d, column %d is white, in the quadrant that should be all "
                    "black in the %d × %d square at row %d, column %d."),
      pixel.row + 1, pixel.column + 1, square.side, square.side, square.row + 1, square.column + 1);
}

/* @tree is built from the invalid painting, so the tree's best paintings are the smallest repairs.
 * The repair closest to the ideal is most likely the intended painting. */
static QfVerdict *
judge_unpaintable (const QfProblem *problem, const QfSolution *solution, const QfQuadtree *tree,
                   QfControl *control, GError **error)
{
  const QfGrid *painting = qf_quadtree_get_picture (tree);
  QfSquare root = qf_quadtree_get_root (tree);
  int n_changes = qf_quadtree_get_stats (tree, root).cost;
  g_autoptr (QfGrid) repaired = qf_grid_new (problem->size);
  g_autoptr (GArray) cuts = NULL;
  QfVerdict *verdict;
  QfGrid *changes;
  QfCell first = { 0, -1 };
  QfSquare square;
  char *remedy;

  qf_paint_best_like (tree, root, (QfTieBreak){ problem->cells, solution->cells }, repaired);
  cuts = qf_list_cuts (repaired, control, error);
  if (cuts == NULL)
    return NULL;

  changes = qf_grid_combine (painting, QF_GRID_XOR, repaired);
  qf_grid_find_next (changes, &first);
  square = qf_find_cut (cuts, first, 2)->square;
  remedy = g_strdup_printf (
      ngettext ("Changing %'d pixel would make the painting follow the rule.",
                "Changing %'d pixels would make the painting follow the rule.", n_changes),
      n_changes);

  verdict =
      qf_verdict_new (QF_VERDICT_UNPAINTABLE, g_strdup (_ ("Cannot be painted")),
                      join_sentences (describe_broken_rule (painting, square, first), remedy));
  verdict->cells = changes;
  verdict->square = qf_square_to_rect (square);
  return verdict;
}

/* Returns the @excess pixels of @square whose change alone would make @painting optimal, or NULL if
 * no such pixels exist. */
static QfGrid *
find_avoidable_pixels (const QfSolution *solution, const QfGrid *painting, QfSquare square,
                       int excess)
{
  const QfQuadtree *tree = qf_slikar_get_tree (solution);
  g_autoptr (QfGrid) mended = qf_grid_copy (painting);

  qf_grid_fill (mended, qf_square_to_rect (square), FALSE);
  qf_paint_best_like (tree, square, (QfTieBreak){ painting, solution->cells }, mended);
  if (count_mismatches (painting, mended) != excess ||
      count_mismatches (mended, qf_quadtree_get_picture (tree)) != solution->cost)
    return NULL;
  return qf_grid_combine (painting, QF_GRID_XOR, mended);
}

/* Describes how much the wrong choice in @square costs. The losses of all the choices add up to
 * @excess. */
static void
describe_loss (QfVerdict *verdict, QfSquare square, int loss, int excess)
{
  int rest = excess - loss;
  char *first = g_strdup_printf (ngettext ("The first wrong choice, in the %d × %d square at row "
                                           "%d, column %d, costs %'d extra pixel.",
                                           "The first wrong choice, in the %d × %d square at row "
                                           "%d, column %d, costs %'d extra pixels.",
                                           loss),
                                 square.side, square.side, square.row + 1, square.column + 1, loss);
  g_autofree char *later = g_strdup_printf (
      ngettext ("Later choices cost %'d more.", "Later choices cost %'d more.", rest), rest);

  verdict->sentence = join_sentences (verdict->sentence, first);
  verdict->short_sentence =
      join_sentences (verdict->short_sentence,
                      g_strdup (rest > 0 ? _ ("It first goes wrong in the outlined square.")
                                         : _ ("Its one wrong choice is in the outlined square.")));
  if (rest > 0)
    {
      verdict->sentence = join_sentences (verdict->sentence, g_strdup (later));
      verdict->short_sentence = join_sentences (verdict->short_sentence, g_strdup (later));
    }
}

/* Finds the first non-optimal choice in the valid @painting, and adds that choice to @verdict. */
static gboolean
add_first_wrong_choice (QfVerdict *verdict, const QfSolution *solution, const QfGrid *painting,
                        int excess, QfControl *control, GError **error)
{
  const QfQuadtree *tree = qf_slikar_get_tree (solution);
  g_autoptr (GArray) cuts = qf_list_cuts (painting, control, error);

  if (cuts == NULL)
    return FALSE;

  for (guint i = 0; i < cuts->len; i++)
    {
      const QfSquareCut *cut = &g_array_index (cuts, QfSquareCut, i);
      int loss = qf_square_cut_get_loss (cut, painting, tree);

      if (loss == 0)
        continue;

      verdict->square = qf_square_to_rect (cut->square);
      verdict->cells = find_avoidable_pixels (solution, painting, cut->square, excess);
      verdict->wrong_choice = qf_slikar_explain_cut (cut, painting, tree);
      describe_loss (verdict, cut->square, loss, excess);
      break;
    }
  return TRUE;
}

static QfVerdict *
verdict_wrong_number (gint64 stated, int cost, int least)
{
  const char *summary = _ ("Wrong number");
  char *sentence = g_strdup_printf (
      ngettext ("The answer says %lld, but its painting differs from the ideal in %'d pixel.",
                "The answer says %lld, but its painting differs from the ideal in %'d pixels.",
                cost),
      (long long) stated, cost);
  QfVerdict *verdict;
  char *reason;

  if (cost == least)
    reason = g_strdup (_ ("The painting is a best one, so only the number is wrong."));
  else if (stated == least)
    {
      summary = _ ("Right number, wrong painting");
      reason = describe_bad_reconstruction ();
    }
  else
    {
      summary = _ ("Wrong number and painting");
      reason = g_strdup_printf (_ ("The best possible is %'d."), least);
    }

  verdict = qf_verdict_new (QF_VERDICT_WRONG_NUMBER, g_strdup (summary),
                            join_sentences (sentence, reason));
  verdict->short_sentence = g_strdup (verdict->sentence);
  return verdict;
}

static QfVerdict *
verdict_not_best (int cost, int least)
{
  QfVerdict *verdict = qf_verdict_new (
      QF_VERDICT_NOT_BEST,
      g_strdup_printf (
          ngettext ("%'d pixel differs, %'d too many", "%'d pixels differ, %'d too many", cost),
          cost, cost - least),
      g_strdup_printf (
          ngettext ("The painting differs from the ideal in %'d pixel, and a best one in %'d.",
                    "The painting differs from the ideal in %'d pixels, and a best one in %'d.",
                    cost),
          cost, least));

  verdict->short_sentence = g_strdup (_ ("The painting follows the rule."));
  return verdict;
}

static QfVerdict *
verdict_right (const QfSolution *solution, const QfGrid *painting)
{
  const char *sentence =
      qf_grid_equal (painting, solution->cells)
          ? _ ("The painting follows the rule, and none comes closer.")
          : _ ("The painting follows the rule, and none comes closer. It is unlike "
               "Quadflip’s, but any best painting is right.");

  /* Translators: the verdict on a correct answer. */
  return qf_verdict_new (QF_VERDICT_RIGHT, g_strdup (_ ("Right")), g_strdup (sentence));
}

QfVerdict *
qf_slikar_judge (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                 QfControl *control, GError **error)
{
  g_autoptr (QfQuadtree) tree = qf_quadtree_new (answer->cells, control, error);
  g_autoptr (QfVerdict) verdict = NULL;
  int least = (int) solution->cost;
  int cost;

  if (tree == NULL)
    return NULL;
  if (qf_quadtree_get_stats (tree, qf_quadtree_get_root (tree)).cost > 0)
    {
      verdict = judge_unpaintable (problem, solution, tree, control, error);
      if (verdict != NULL && answer->states_cost && answer->stated_cost == least)
        verdict->sentence = join_sentences (verdict->sentence, describe_bad_reconstruction ());
      return g_steal_pointer (&verdict);
    }

  cost = count_mismatches (answer->cells, problem->cells);
  if (answer->states_cost && answer->stated_cost != cost)
    verdict = verdict_wrong_number (answer->stated_cost, cost, least);
  else if (cost > least)
    verdict = verdict_not_best (cost, least);
  else
    verdict = verdict_right (solution, answer->cells);

  /* An answer with a wrong number also gets this explanation, since a painting with one wrong pixel
   * can still be valid. */
  if (cost > least &&
      !add_first_wrong_choice (verdict, solution, answer->cells, cost - least, control, error))
    return NULL;
  return g_steal_pointer (&verdict);
}
