#include "qf-export-text.h"

#define INK 0x2e2e33
#define PALE_INK 0x5e5c64

const QfTextStyle qf_headline_style = { 26, PANGO_WEIGHT_ULTRABOLD, INK };
const QfTextStyle qf_sentence_style = { 15, PANGO_WEIGHT_NORMAL, PALE_INK };
const QfTextStyle qf_title_style = { 14, PANGO_WEIGHT_BOLD, INK };
const QfTextStyle qf_label_style = { 14, PANGO_WEIGHT_NORMAL, INK };

/* Replaces invalid UTF-8, and the noncharacters such as U+FFFE, on which cairo's PDF writer fails.
 */
static char *
make_exportable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *result = g_string_new (NULL);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      gunichar c = g_utf8_get_char (next);

      g_string_append_unichar (result,
                               (c & 0xfffe) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef) ? 0xfffd : c);
    }
  return g_string_free (result, FALSE);
}

PangoLayout *
qf_export_text_new (PangoContext *context, const char *text, const QfTextStyle *style, int width)
{
  g_autofree char *valid = make_exportable (text != NULL ? text : "");
  PangoLayout *layout = pango_layout_new (context);
  PangoFontDescription *font =
      pango_font_description_copy (pango_context_get_font_description (context));

  pango_font_description_set_absolute_size (font, style->size * PANGO_SCALE);
  pango_font_description_set_weight (font, style->weight);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, valid, -1);
  return layout;
}

int
qf_export_text_show (cairo_t *cr, PangoLayout *layout, const QfTextStyle *style, int x, int y)
{
  int height;

  if (cr != NULL)
    {
      qf_set_color (cr, style->color, 1);
      cairo_move_to (cr, x, y);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

void
qf_text_column_write (QfTextColumn *column, const char *text, const QfTextStyle *style)
{
  g_autoptr (PangoLayout) layout = qf_export_text_new (column->context, text, style, column->width);

  column->y += qf_export_text_show (column->cr, layout, style, column->x, column->y);
}
