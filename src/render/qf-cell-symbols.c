#include "qf-cell-symbols.h"

/* Glyphs are laid out at this size and then scaled, so that hinting cannot distort them. */
#define DESIGN_SIZE 100

QfColor
qf_state_get_color (const QfStates *states, int state)
{
  static const QfColor middle = 0x7f9cc9;
  int last = MAX (states->count, 2) - 1;
  double share = (double) MIN (state, last) / last;

  if (states->coloured)
    return states->colours[MIN (state, last)];
  return share < 0.5 ? qf_mix_colors (QF_COLOR_WHITE, middle, 2 * share)
                     : qf_mix_colors (middle, QF_COLOR_BLACK, 2 * share - 1);
}

static QfColor
choose_text_color (QfColor background)
{
  return qf_measure_lightness (background) > 0.5 ? QF_COLOR_BLACK : QF_COLOR_WHITE;
}

/* Draws @text with its visible extent centred on the point. */
static void
draw_text (cairo_t *cr, const char *text, double x, double y, double size, QfColor color)
{
  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_text_extents_t extents;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / DESIGN_SIZE, size / DESIGN_SIZE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_set_font_options (cr, options);
  cairo_select_font_face (cr, "Cantarell", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, DESIGN_SIZE);
  cairo_text_extents (cr, text, &extents);

  cairo_new_path (cr);
  cairo_move_to (cr, -extents.x_bearing - extents.width / 2,
                 -extents.y_bearing - extents.height / 2);
  cairo_text_path (cr, text);
  qf_set_color (cr, color, 1);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_font_options_destroy (options);
}

void
qf_paint_state_digit (cairo_t *cr, int state, QfColor background, gboolean in_corner)
{
  const char text[] = { (char) ('0' + state), '\0' };

  if (in_corner)
    draw_text (cr, text, -0.33, -0.31, 0.28, choose_text_color (background));
  else
    draw_text (cr, text, 0, 0, 0.5, choose_text_color (background));
}

static void
fill_disc (cairo_t *cr, double x, double y, double radius, QfColor color)
{
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  qf_set_color (cr, color, 1);
  cairo_fill (cr);
}

/* Draws two terminals joined by a wire, in the lower left corner. */
void
qf_paint_wire_end (cairo_t *cr, QfColor background)
{
  QfColor color = qf_mix_colors (background, choose_text_color (background), 0.75);

  cairo_move_to (cr, -0.37, 0.22);
  cairo_line_to (cr, -0.37, 0.37);
  cairo_line_to (cr, -0.22, 0.37);
  cairo_set_line_width (cr, 0.035);
  qf_set_color (cr, color, 1);
  cairo_stroke (cr);
  fill_disc (cr, -0.37, 0.22, 0.048, color);
  fill_disc (cr, -0.22, 0.37, 0.048, color);
}

/* A button is drawn round, and in a colour that no state has, so that it differs from the tiles. */
void
qf_paint_button (cairo_t *cr)
{
  fill_disc (cr, 0, 0, 0.41, 0x986a44);
  fill_disc (cr, 0, 0.012, 0.345, 0x6f4b30);
  fill_disc (cr, 0, -0.012, 0.33, 0xe8cfb2);
}

static void
draw_count (cairo_t *cr, int count, double x, double y, double size)
{
  char text[8];

  g_snprintf (text, sizeof text, "×%d", count);
  draw_text (cr, text, x, y, size, QF_COLOR_WHITE);
}

void
qf_paint_count (cairo_t *cr, int count)
{
  draw_count (cr, count, 0, 0, 0.36);
}

void
qf_paint_count_badge (cairo_t *cr, int count, QfColor background, QfBadgePlace place)
{
  double y = 0.33 * place;

  cairo_new_path (cr);
  cairo_arc (cr, 0.2, y, 0.14, G_PI_2, 3 * G_PI_2);
  cairo_arc (cr, 0.33, y, 0.14, -G_PI_2, G_PI_2);
  qf_set_color (cr, background, 1);
  cairo_fill (cr);
  draw_count (cr, count, 0.265, y, 0.25);
}
