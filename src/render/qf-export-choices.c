#include "qf-export-choices.h"

#include <glib/gi18n-lib.h>

#include "qf-choice-art.h"

#define PICTURE_SIZE 75
#define TEXT_INDENT (PICTURE_SIZE + 10)
#define SMALL_GAP 8
#define LARGE_GAP 18

/* Draws a choice with its text beside it. Returns the y coordinate below it. */
static int
write_choice (QfTextColumn column, const QfChoiceCost *choice)
{
  QfTextColumn text = column;
  g_autofree char *title = qf_choice_cost_dup_title (choice);

  text.x += TEXT_INDENT;
  text.width -= TEXT_INDENT;
  qf_text_column_write (&text, title, &qf_title_style);
  qf_text_column_write (&text, choice->name, &qf_sentence_style);
  if (column.cr != NULL)
    {
      cairo_save (column.cr);
      cairo_translate (column.cr, column.x, column.y);
      qf_paint_choice (column.cr, choice, PICTURE_SIZE, column.context);
      cairo_restore (column.cr);
    }
  return MAX (text.y, column.y + PICTURE_SIZE);
}

int
qf_export_wrong_choice (QfTextColumn column, const QfExplanation *explanation, gboolean beside)
{
  const QfChoiceCost *chosen = qf_explanation_get_option (explanation, explanation->chosen);
  const QfChoiceCost *best = qf_explanation_get_option (explanation, explanation->best);
  QfTextColumn second;
  int first_bottom, second_bottom;

  qf_text_column_write (&column, explanation->heading, &qf_title_style);
  if (!beside)
    {
      column.y += LARGE_GAP;
      column.y = write_choice (column, chosen) + LARGE_GAP;
      return write_choice (column, best);
    }

  column.y += SMALL_GAP;
  column.width /= 2;
  second = column;
  second.x += column.width;
  column.width -= SMALL_GAP;
  first_bottom = write_choice (column, chosen);
  second_bottom = write_choice (second, best);
  return MAX (first_bottom, second_bottom);
}

void
qf_export_choice_table (QfTextColumn column, const QfExplanation *explanation)
{
  g_autofree char *conclusion = qf_describe_choice_table (explanation);
  g_autofree char *note = g_strdup_printf (C_ ("sentences", "%s %s"), conclusion,
                                           qf_get_choice_table_key (explanation));

  if (column.cr == NULL)
    return;

  qf_text_column_write (&column, explanation->heading, &qf_title_style);
  column.y += SMALL_GAP;
  cairo_save (column.cr);
  cairo_translate (column.cr, column.x, column.y);
  column.y += qf_paint_choice_table (column.cr, explanation, column.width, column.context);
  cairo_restore (column.cr);
  column.y += SMALL_GAP;
  qf_text_column_write (&column, note, &qf_label_style);
}
