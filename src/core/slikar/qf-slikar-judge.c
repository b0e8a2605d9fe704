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

/* @pixel of @painting has to change for @square to be legal. */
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

/* @tree has the illegal painting as its picture, so its best paintings are the smallest repairs. Of
 * those, the one closest to the ideal is most likely what was meant. */
static QfVerdict *
judge_unpaintable (const QfProblem *problem, const QfSolution *solution, const QfQuadtree *tree,
                   QfControl *control, GError **error)
{
  const QfGrid *painting = qf_quadtree_get_picture (tree);
  QfSquare root = qf_quadtree_get_root (tree);
  int n_changes = qf_quadtree_get_tally (tree, root).cost;
  g_autoptr (QfGrid) repaired = qf_grid_new (problem->size);
  g_autoptr (GArray) cuts = NULL;
  QfVerdict *verdict;
  QfGrid *changes;
  QfCell first = { 0, -1 };
  QfSquare square;
  char *remedy;

  qf_paint_best_like (tree, root, (QfLikeness){ problem->cells, solution->cells }, repaired);
  cuts = qf_list_cuts (repaired, control, error);
  if (cuts == NULL)
    return NULL;

  changes = qf_grid_combine (painting, QF_GRID_XOR, repaired);
  qf_grid_find_next (changes, &first);
  square = qf_find_cut (cuts, first, 2)->square;
  remedy =
      g_strdup_printf (ngettext ("Changing %'d pixel would make the painting legal.",
                                 "Changing %'d pixels would make the painting legal.", n_changes),
                       n_changes);

  verdict =
      qf_verdict_new (QF_VERDICT_UNPAINTABLE, g_strdup (_ ("Cannot be painted")),
                      join_sentences (describe_broken_rule (painting, square, first), remedy));
  verdict->cells = changes;
  verdict->square = qf_square_to_rect (square);
  return verdict;
}

/* The pixels of @square that @painting gets wrong and a best painting of that square gets right. */
static QfGrid *
find_needless_mismatches (const QfSolution *solution, const QfGrid *painting, QfSquare square)
{
  const QfQuadtree *tree = qf_slikar_get_tree (solution);
  const QfGrid *ideal = qf_quadtree_get_picture (tree);
  g_autoptr (QfGrid) mended = qf_grid_copy (painting);
  g_autoptr (QfGrid) changes = NULL;
  g_autoptr (QfGrid) mismatches = NULL;

  qf_grid_fill (mended, qf_square_to_rect (square), FALSE);
  qf_paint_best_like (tree, square, (QfLikeness){ painting, solution->cells }, mended);
  changes = qf_grid_combine (painting, QF_GRID_XOR, mended);
  mismatches = qf_grid_combine (painting, QF_GRID_XOR, ideal);
  return qf_grid_combine (changes, QF_GRID_AND, mismatches);
}

/* Adds the first choice of the legal @painting that is not a best one to @verdict. */
static gboolean
blame_choice (QfVerdict *verdict, const QfSolution *solution, const QfGrid *painting,
              QfControl *control, GError **error)
{
  const QfQuadtree *tree = qf_slikar_get_tree (solution);
  g_autoptr (GArray) cuts = qf_list_cuts (painting, control, error);

  if (cuts == NULL)
    return FALSE;

  for (guint i = 0; i < cuts->len; i++)
    {
      const QfCut *cut = &g_array_index (cuts, QfCut, i);
      QfSquare square = cut->square;
      int loss = qf_cut_get_loss (cut, painting, tree);

      if (loss == 0)
        continue;

      verdict->square = qf_square_to_rect (square);
      verdict->cells = find_needless_mismatches (solution, painting, square);
      verdict->sentence = join_sentences (
          verdict->sentence,
          g_strdup_printf (ngettext ("The first choice that is not a best one, in the %d × %d "
                                     "square at row %d, column %d, loses %'d pixel.",
                                     "The first choice that is not a best one, in the %d × %d "
                                     "square at row %d, column %d, loses %'d pixels.",
                                     loss),
                           square.side, square.side, square.row + 1, square.column + 1, loss));
      break;
    }
  return TRUE;
}

static QfVerdict *
verdict_wrong_number (gint64 stated, int cost)
{
  return qf_verdict_new (
      QF_VERDICT_WRONG_NUMBER, g_strdup (_ ("Wrong number")),
      g_strdup_printf (
          ngettext ("The answer says %lld, but its painting differs from the ideal in %'d pixel.",
                    "The answer says %lld, but its painting differs from the ideal in %'d pixels.",
                    cost),
          (long long) stated, cost));
}

static QfVerdict *
verdict_not_best (int cost, int least)
{
  int excess = cost - least;

  return qf_verdict_new (
      QF_VERDICT_NOT_BEST,
      g_strdup_printf (
          ngettext ("Legal, but %'d pixel worse", "Legal, but %'d pixels worse", excess), excess),
      g_strdup_printf (
          ngettext ("The painting differs from the ideal in %'d pixel, and a best one in %'d.",
                    "The painting differs from the ideal in %'d pixels, and a best one in %'d.",
                    cost),
          cost, least));
}

static QfVerdict *
verdict_right (const QfSolution *solution, const QfGrid *painting)
{
  const char *sentence = qf_grid_equal (painting, solution->cells)
                             ? _ ("The painting is legal, and none comes closer.")
                             : _ ("The painting is legal, and none comes closer. It is unlike "
                                  "Quadflip’s, but any best painting is right.");

  /* Translators: the verdict on a correct answer. */
  return qf_verdict_new (QF_VERDICT_RIGHT, g_strdup (_ ("Right")), g_strdup (sentence));
}

static int
count_mismatches (const QfGrid *painting, const QfGrid *ideal)
{
  g_autoptr (QfGrid) mismatches = qf_grid_combine (painting, QF_GRID_XOR, ideal);

  return (int) qf_grid_count (mismatches);
}

QfVerdict *
qf_slikar_judge (const QfProblem *problem, const QfSolution *solution, const QfAnswer *answer,
                 QfControl *control, GError **error)
{
  g_autoptr (QfQuadtree) tree = qf_quadtree_new (answer->cells, control, error);
  g_autoptr (QfVerdict) verdict = NULL;
  int cost;

  if (tree == NULL)
    return NULL;
  if (qf_quadtree_get_tally (tree, qf_quadtree_get_root (tree)).cost > 0)
    return judge_unpaintable (problem, solution, tree, control, error);

  cost = count_mismatches (answer->cells, problem->cells);
  if (answer->states_cost && answer->stated_cost != cost)
    verdict = verdict_wrong_number (answer->stated_cost, cost);
  else if (cost > solution->cost)
    verdict = verdict_not_best (cost, (int) solution->cost);
  else
    verdict = verdict_right (solution, answer->cells);

  /* A wrong number is shown this way too, since a stray pixel can leave a painting legal. */
  if (cost > solution->cost && !blame_choice (verdict, solution, answer->cells, control, error))
    return NULL;
  return g_steal_pointer (&verdict);
}
