#pragma once

#include <pango/pangocairo.h>

#include "qf-palette.h"

/* Draws the text of an export. If the cairo context is NULL, the functions only measure the
 * text. */
typedef struct
{
  int size;
  PangoWeight weight;
  QfColor color;
} QfTextStyle;

extern const QfTextStyle qf_headline_style, qf_sentence_style, qf_title_style, qf_label_style;

/* Lays out @text in the font of @context, wrapped at @width. @text may be NULL or invalid UTF-8. */
PangoLayout *qf_export_text_new (PangoContext *context, const char *text, const QfTextStyle *style,
                                 int width);
/* Returns the height of the text. */
int qf_export_text_show (cairo_t *cr, PangoLayout *layout, const QfTextStyle *style, int x, int y);

/* A column of the page. Text is added from @y downwards. */
typedef struct
{
  PangoContext *context;
  cairo_t *cr;
  int x, y, width;
} QfTextColumn;

/* Writes @text at the y position of @column, and moves that position below the text. */
void qf_text_column_write (QfTextColumn *column, const char *text, const QfTextStyle *style);
