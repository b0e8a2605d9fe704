#include <glib/gi18n.h>

#include "qf-painting.h"
#include "qf-slikar.h"

static const char *const quadrant_names[QF_N_QUADRANTS] = {
  N_ ("top left"),
  N_ ("top right"),
  N_ ("bottom left"),
  N_ ("bottom right"),
};

static QfGrid *
make_two_by_two (guint64 pixels)
{
  QfGrid *grid = qf_grid_new ((QfSize){ 2, 2 });

  qf_square_write (qf_square_of_grid (grid), grid, pixels);
  return grid;
}

static void
add_choices (QfExplanation *explanation, const QfComparison *comparison, const QfCut *cut)
{
  QfPrices prices = qf_quadtree_get_prices (qf_slikar_get_tree (comparison->solution), cut->square);

  for (int i = 0; i < QF_N_CHOICES; i++)
    {
      const QfChoice *choice = &qf_choices[i];
      g_autoptr (QfGrid) black = make_two_by_two (1U << choice->black);
      g_autoptr (QfGrid) open = make_two_by_two (1U << choice->cut[0] | 1U << choice->cut[1]);
      QfOption option = { .cost = prices.costs[i], .chosen = choice == cut->choice };

      option.picture = qf_panel_new (comparison->problem, black, NULL);
      qf_panel_add_layer (option.picture, QF_MARK_UNPAINTED, open, NULL);
      option.description = g_strdup_printf (
          /* Translators: each %s is a quadrant, such as “top left”. */
          ngettext ("White %s, black %s: %'d pixel differs",
                    "White %s, black %s: %'d pixels differ", prices.costs[i]),
          _ (quadrant_names[choice->white]), _ (quadrant_names[choice->black]), prices.costs[i]);
      qf_explanation_add_option (explanation, option);
    }
}

/* In a 2 × 2 square several choices give one painting, so the options are the paintings. */
static void
add_paintings (QfExplanation *explanation, const QfComparison *comparison, QfSquare square)
{
  guint64 ideal = qf_square_read (square, comparison->problem->cells);
  guint64 painted = qf_square_read (square, comparison->answer->cells);

  for (guint pixels = 1; pixels < QF_TWO_BY_TWO_BLACK; pixels++)
    {
      g_autoptr (QfGrid) cells = make_two_by_two (pixels);
      int cost = __builtin_popcountll (pixels ^ ideal);
      QfOption option = { .cost = cost, .chosen = pixels == painted };

      option.picture = qf_panel_new (comparison->problem, cells, NULL);
      option.description = g_strdup_printf (
          /* Translators: the four pixels of a square, each 0 or 1, as in “0 1 over 1 1”. */
          ngettext ("%u %u over %u %u: %d pixel differs", "%u %u over %u %u: %d pixels differ",
                    cost),
          pixels & 1, pixels >> 1 & 1, pixels >> 2 & 1, pixels >> 3, cost);
      qf_explanation_add_option (explanation, option);
    }
}

static char *
conclude (int loss)
{
  if (loss == 0)
    return g_strdup (_ ("The framed choice is a best one."));
  return g_strdup_printf (
      ngettext ("The framed choice loses %'d pixel.", "The framed choice loses %'d pixels.", loss),
      loss);
}

static QfExplanation *
explain_cut (const QfComparison *comparison, const QfCut *cut)
{
  QfSquare square = cut->square;
  QfExplanation *explanation = qf_explanation_new (
      qf_square_to_rect (square),
      g_strdup_printf (_ ("Pixels that would differ in the %d × %d square at row %d, column %d"),
                       square.side, square.side, square.row + 1, square.column + 1));

  if (square.side == 2)
    add_paintings (explanation, comparison, square);
  else
    add_choices (explanation, comparison, cut);
  explanation->conclusion = conclude (
      qf_cut_get_loss (cut, comparison->answer->cells, qf_slikar_get_tree (comparison->solution)));
  return explanation;
}

QfExplanation *
qf_slikar_explain_step (const QfComparison *comparison, QfCell cell, QfControl *control,
                        GError **error)
{
  int n_steps = qf_slikar_count_steps (comparison);
  int step = comparison->step == QF_STEP_NONE ? n_steps : MIN (comparison->step, n_steps);
  g_autoptr (GArray) cuts =
      n_steps > 0 ? qf_list_cuts (comparison->answer->cells, control, error) : NULL;

  /* The cut that painted the cell or, if it is still unpainted, the one that comes next. */
  const QfCut *cut =
      cuts != NULL ? qf_find_cut (cuts, cell, comparison->problem->size.rows >> step) : NULL;

  return cut != NULL ? explain_cut (comparison, cut) : NULL;
}
