#include <glib/gi18n.h>

#include "qf-painting.h"
#include "qf-slikar.h"

static const char *const quadrant_names[QF_N_QUADRANTS] = {
  N_ ("top left"),
  N_ ("top right"),
  N_ ("bottom left"),
  N_ ("bottom right"),
};

static void
add_choices (QfExplanation *explanation, const QfSquareCut *cut, const QfQuadtree *ideal)
{
  int quadrant_area = cut->square.side * cut->square.side / QF_N_QUADRANTS;

  for (const QfQuadrantChoice *choice = qf_choices; choice < qf_choices + QF_N_CHOICES; choice++)
    {
      QfChoiceCost option = { .chosen = choice == cut->choice };

      for (int i = 0; i < QF_N_QUADRANTS; i++)
        {
          QfSquare quadrant = qf_square_get_quadrant (cut->square, i);
          int blacks = qf_quadtree_get_stats (ideal, quadrant).blacks;
          int costs[] = { [QF_FILL_WHITE] = blacks,
                          [QF_FILL_BLACK] = quadrant_area - blacks,
                          [QF_FILL_OPEN] = qf_quadtree_get_stats (ideal, quadrant).cost };

          option.fills[i] = i == choice->white   ? QF_FILL_WHITE
                            : i == choice->black ? QF_FILL_BLACK
                                                 : QF_FILL_OPEN;
          option.costs[i] = costs[option.fills[i]];
        }
      /* Translators: each %s is a quadrant, such as “top left”. */
      option.name = g_strdup_printf (_ ("White %s, black %s"), _ (quadrant_names[choice->white]),
                                     _ (quadrant_names[choice->black]));
      qf_explanation_add_option (explanation, option);
    }
}

/* In a 2 × 2 square several choices give the same painting, so list the distinct paintings. */
static void
add_paintings (QfExplanation *explanation, guint64 painted, guint64 ideal)
{
  for (guint pixels = 1; pixels < QF_TWO_BY_TWO_BLACK; pixels++)
    {
      QfChoiceCost option = { .chosen = pixels == painted };

      for (int i = 0; i < QF_N_QUADRANTS; i++)
        {
          option.fills[i] = pixels >> i & 1 ? QF_FILL_BLACK : QF_FILL_WHITE;
          option.costs[i] = (int) ((pixels ^ ideal) >> i & 1);
        }
      /* Translators: the four pixels of a square, each 0 or 1, as in “0 1 over 1 1”. */
      option.name = g_strdup_printf (_ ("%u %u over %u %u"), pixels & 1, pixels >> 1 & 1,
                                     pixels >> 2 & 1, pixels >> 3);
      qf_explanation_add_option (explanation, option);
    }
}

QfExplanation *
qf_slikar_explain_cut (const QfSquareCut *cut, const QfGrid *painting, const QfQuadtree *ideal)
{
  QfSquare square = cut->square;
  QfExplanation *explanation = qf_explanation_new (
      qf_square_to_rect (square),
      g_strdup_printf (_ ("The %d × %d square at row %d, column %d"), square.side, square.side,
                       square.row + 1, square.column + 1));

  if (square.side == 2)
    add_paintings (explanation, qf_square_read (square, painting),
                   qf_square_read (square, qf_quadtree_get_picture (ideal)));
  else
    add_choices (explanation, cut, ideal);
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

  /* Find the cut that painted the cell or, if the cell is still unpainted, the next cut. */
  const QfSquareCut *cut =
      cuts != NULL ? qf_find_cut (cuts, cell, comparison->problem->size.rows >> step) : NULL;

  if (cut == NULL)
    return NULL;
  return qf_slikar_explain_cut (cut, comparison->answer->cells,
                                qf_slikar_get_tree (comparison->solution));
}
