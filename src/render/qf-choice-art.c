#include "qf-choice-art.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "qf-palette.h"

#define TABLE_GAP 4
#define TOTAL_HEIGHT 20
#define LEAST_COST_COLOR 0x1b8553

static const struct
{
  QfColor paper, ink;
} fills[] = {
  [QF_FILL_WHITE] = { QF_COLOR_WHITE, QF_COLOR_BLACK },
  [QF_FILL_BLACK] = { QF_COLOR_BLACK, QF_COLOR_WHITE },
  [QF_FILL_OPEN] = { 0xc3c1c7, 0x3d3846 }, /* the colour of unpainted cells */
};

/* Centres @cost in a square of side @size at the origin. */
static void
write_cost (cairo_t *cr, int cost, double size, PangoContext *context)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autofree char *text = g_strdup_printf ("%d", cost);
  int width, height;

  /* A digit's width is about 0.6 times the font size. */
  pango_font_description_set_absolute_size (font, PANGO_SCALE * size *
                                                      fmin (0.5, 1.4 / (double) strlen (text)));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, (size - width) / 2, (size - height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
qf_paint_choice (cairo_t *cr, const QfChoiceCost *option, double size, PangoContext *context)
{
  /* The background shows between and around the quadrants, which separates them in any theme. */
  double half = floor ((size - 3) / 2);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, 2 * half + 3, 2 * half + 3);
  qf_set_color (cr, 0x85838c, 1);
  cairo_fill (cr);

  for (int i = 0; i < QF_CHOICE_PARTS; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, 1 + (i & 1) * (half + 1), 1 + (i >> 1) * (half + 1));
      cairo_rectangle (cr, 0, 0, half, half);
      qf_set_color (cr, fills[option->fills[i]].paper, 1);
      cairo_fill (cr);
      qf_set_color (cr, fills[option->fills[i]].ink, 1);
      write_cost (cr, option->costs[i], half, context);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

static void
paint_table_cell (cairo_t *cr, const QfChoiceCost *choice, gboolean is_best, int width,
                  PangoContext *context)
{
  int size = width - 2 * TABLE_GAP;
  int middle = TABLE_GAP + size + TOTAL_HEIGHT / 2;

  if (choice->chosen)
    {
      cairo_rectangle (cr, 1, 1, width - 2, width + TOTAL_HEIGHT - TABLE_GAP - 2);
      cairo_set_line_width (cr, 2);
      qf_set_color (cr, QF_COLOR_BLUE, 1);
      cairo_stroke (cr);
    }
  cairo_translate (cr, TABLE_GAP, TABLE_GAP);
  qf_paint_choice (cr, choice, size, context);

  /* The total is centred in a square, which is larger than the digits. */
  cairo_translate (cr, size / 2.0 - 0.8 * TOTAL_HEIGHT, middle - TABLE_GAP - 0.85 * TOTAL_HEIGHT);
  qf_set_color (cr, is_best ? LEAST_COST_COLOR : QF_COLOR_BLACK, 1);
  write_cost (cr, choice->cost, 1.6 * TOTAL_HEIGHT, context);
}

int
qf_paint_choice_table (cairo_t *cr, const QfExplanation *explanation, int width,
                       PangoContext *context)
{
  int n_choices = (int) explanation->options->len;
  int cell_width = width / ((n_choices + QF_CHOICE_TABLE_ROWS - 1) / QF_CHOICE_TABLE_ROWS);
  int cell_height = cell_width + TOTAL_HEIGHT - TABLE_GAP;
  int least = qf_explanation_get_option (explanation, explanation->best)->cost;

  for (int i = 0; i < n_choices; i++)
    {
      const QfChoiceCost *choice = qf_explanation_get_option (explanation, i);
      int column = i / QF_CHOICE_TABLE_ROWS, row = i % QF_CHOICE_TABLE_ROWS;

      cairo_save (cr);
      cairo_translate (cr, column * cell_width, row * cell_height);
      paint_table_cell (cr, choice, choice->cost == least, cell_width, context);
      cairo_restore (cr);
    }
  return QF_CHOICE_TABLE_ROWS * cell_height;
}

char *
qf_describe_choice_table (const QfExplanation *explanation)
{
  int loss = qf_explanation_get_loss (explanation);

  if (loss == 0)
    return g_strdup (_ ("The framed choice is a best one."));
  return g_strdup_printf (ngettext ("The framed choice costs %'d extra pixel.",
                                    "The framed choice costs %'d extra pixels.", loss),
                          loss);
}

const char *
qf_get_choice_table_key (const QfExplanation *explanation)
{
  return explanation->square.rows > 2 ? _ ("The numbers are pixels that differ. A grey quadrant is "
                                           "painted later, as well as it can be.")
                                      : _ ("The numbers are pixels that differ.");
}
