#include <glib/gi18n.h>

#include "qf-painting.h"
#include "qf-slikar.h"

static const char *const arrows[QF_N_QUADRANTS] = { "↖", "↗", "↙", "↘" };

/* A line for each white quadrant, with the three choices that share it. */
static void
append_prices (GString *text, const QfPrices *prices)
{
  for (int i = 0; i < QF_N_CHOICES; i += 3)
    {
      const QfChoice *choices = &qf_choices[i];
      const int *costs = &prices->costs[i];

      /* Translators: each %s is an arrow that points at a quadrant, and each %d is a cost. */
      g_string_append_printf (text, _("White %s, black %s %d  %s %d  %s %d"),
                                       arrows[choices[0].white], arrows[choices[0].black], costs[0],
                                       arrows[choices[1].black], costs[1], arrows[choices[2].black],
                                       costs[2]);
      g_string_append_c (text, '\n');
    }
}

static void
append_choice (GString *text, const QfCut *cut, int cost, int least)
{
  if (cut->square.side == 2)
    /* Translators: %d is a cost, in pixels that differ. */
    g_string_append_printf (text, _("Painted at a cost of %d"), cost);
  else
    /* Translators: each %s is an arrow that points at a quadrant, and %d is a cost. */
    g_string_append_printf (text, _("Chosen: white %s, black %s %d"), arrows[cut->choice->white],
                                     arrows[cut->choice->black], cost);

  g_string_append_c (text, '\n');
  if (cost == least)
    g_string_append (text, _("No choice costs less"));
  else
    g_string_append_printf (text, _("The best choice costs %d"), least);
}

char *
qf_slikar_explain_step (const QfComparison *comparison, QfCell cell, QfRect *square,
                        QfControl *control, GError **error)
{
  const QfQuadtree *tree = qf_slikar_get_tree (comparison->solution);
  const QfGrid *painting = comparison->answer->cells;
  int n_steps = qf_slikar_count_steps (comparison);
  int step = comparison->step == QF_STEP_NONE ? n_steps : MIN (comparison->step, n_steps);
  g_autoptr (GArray) cuts = n_steps > 0 ? qf_list_cuts (painting, control, error) : NULL;
  const QfCut *cut;
  QfPrices prices;
  GString *text;

  /* The cut that painted the cell or, if it is still unpainted, the one that comes next. */
  cut = cuts != NULL ? qf_find_cut (cuts, cell, comparison->problem->size.rows >> step) : NULL;
  if (cut == NULL)
    return NULL;

  *square = qf_square_to_rect (cut->square);
  prices = qf_quadtree_get_prices (tree, cut->square);
  text = g_string_new (NULL);
  g_string_printf (text, _("%d × %d at row %d, column %d"), square->rows, square->columns,
                            square->row + 1, square->column + 1);
  g_string_append_printf (text, "\n%s\n", _("Pixels that each choice costs:"));
  append_prices (text, &prices);
  append_choice (text, cut, qf_cut_get_cost (cut, painting, tree), prices.least);
  return g_string_free (text, FALSE);
}
