#include "qf-choice-art.h"

#include <math.h>
#include <string.h>

#include "qf-palette.h"

static const struct
{
  QfColor paper, ink;
} fills[] = {
  [QF_FILL_WHITE] = { QF_COLOR_WHITE, QF_COLOR_BLACK },
  [QF_FILL_BLACK] = { QF_COLOR_BLACK, QF_COLOR_WHITE },
  [QF_FILL_OPEN] = { 0xc3c1c7, 0x3d3846 }, /* as the cells that are not painted yet */
};

/* Centres @cost in a square of side @size at the origin. */
static void
write_cost (cairo_t *cr, int cost, double size, PangoContext *context)
{
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autofree char *text = g_strdup_printf ("%d", cost);
  int width, height;

  /* A digit is about 0.6 of the font's size wide. */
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
  /* What shows of this between the parts and around them keeps them apart in any style. */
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
