#include "qf-choice-table.h"

#include <glib/gi18n.h>

#include "qf-choice-art.h"
#include "qf-widgets.h"

#define MIN_PICTURE_SIZE 41
#define CONTRAST_SIZE 71

struct _QfChoiceTable
{
  AdwBin parent_instance;

  GtkGrid *grid;
  GtkLabel *conclusion;
  GtkLabel *key;

  QfExplanation *explanation;
  QfChoiceTableMode shown;
};

G_DEFINE_FINAL_TYPE (QfChoiceTable, qf_choice_table, ADW_TYPE_BIN)

static void
draw_option (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer option)
{
  int size = MIN (width, height);
  int left = (width - size) / 2, top = (height - size) / 2;

  cairo_translate (cr, left, top);
  qf_paint_choice (cr, option, size, gtk_widget_get_pango_context (GTK_WIDGET (area)));
}

static void
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
}

/* Adds one choice to the table, and returns the box that holds its picture. */
static GtkWidget *
add_option (QfChoiceTable *self, guint index, int size, int column, int row)
{
  const QfChoiceCost *option = qf_explanation_get_option (self->explanation, index);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                     size, "vexpand", self->shown == QF_CHOICE_TABLE_ALL,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  /* Translators: %s describes the choice that an answer makes at a step. */
  g_autofree char *chosen = g_strdup_printf (_ ("%s (chosen)"), option->name);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_option, (gpointer) option, NULL);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  option->chosen ? chosen : option->name, -1);
  gtk_grid_attach (self->grid, box, column, row, 1, 1);
  return box;
}

static void
show_all (QfChoiceTable *self)
{
  const QfExplanation *explanation = self->explanation;
  int least = qf_explanation_get_option (explanation, explanation->best)->cost;

  for (guint i = 0; i < explanation->options->len; i++)
    {
      const QfChoiceCost *option = qf_explanation_get_option (explanation, i);
      GtkWidget *box = add_option (self, i, MIN_PICTURE_SIZE, (int) i / QF_CHOICE_TABLE_ROWS,
                                   (int) i % QF_CHOICE_TABLE_ROWS);
      g_autofree char *cost = g_strdup_printf ("%'d", option->cost);

      add_label (box, cost, option->cost == least ? "least" : "cost");
      gtk_widget_set_tooltip_text (box, option->name);
      qf_widget_set_css_class (box, "chosen", option->chosen);
    }
}

static void
show_contrast (QfChoiceTable *self)
{
  const guint indices[] = { self->explanation->chosen, self->explanation->best };

  for (int i = 0; i < 2; i++)
    {
      const QfChoiceCost *option = qf_explanation_get_option (self->explanation, indices[i]);
      GtkWidget *box = add_option (self, indices[i], CONTRAST_SIZE, i, 0);
      g_autofree char *title = qf_choice_cost_dup_title (option);

      add_label (box, title, "caption-heading");
      gtk_widget_add_css_class (gtk_widget_get_last_child (box),
                                option->chosen ? "error" : "success");
      add_label (box, option->name, "caption");
    }
}

static char *
conclude (const QfExplanation *explanation, QfChoiceTableMode shown)
{
  int loss = qf_explanation_get_loss (explanation);

  if (shown == QF_CHOICE_TABLE_ALL)
    return qf_describe_choice_table (explanation);
  return g_strdup_printf (
      ngettext ("Its choice costs %'d extra pixel.", "Its choice costs %'d extra pixels.", loss),
      loss);
}

static void
clear (QfChoiceTable *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);
  g_clear_pointer (&self->explanation, qf_explanation_unref);
}

void
qf_choice_table_set_explanation (QfChoiceTable *self, const QfExplanation *explanation,
                                 QfChoiceTableMode shown)
{
  g_autofree char *conclusion = NULL;
  QfExplanation *kept;

  if (explanation == self->explanation && shown == self->shown)
    return;

  kept = qf_explanation_ref (explanation);
  clear (self);
  self->explanation = kept;
  self->shown = shown;
  if (shown == QF_CHOICE_TABLE_ALL)
    show_all (self);
  else
    show_contrast (self);

  conclusion = conclude (explanation, shown);
  gtk_label_set_label (self->conclusion, conclusion);
  gtk_label_set_label (self->key, qf_get_choice_table_key (explanation));
}

static void
qf_choice_table_finalize (GObject *object)
{
  g_clear_pointer (&QF_CHOICE_TABLE (object)->explanation, qf_explanation_unref);

  G_OBJECT_CLASS (qf_choice_table_parent_class)->finalize (object);
}

static void
qf_choice_table_class_init (QfChoiceTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_choice_table_finalize;

  gtk_widget_class_set_css_name (widget_class, "optiontable");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-choice-table.ui");
  gtk_widget_class_bind_template_child (widget_class, QfChoiceTable, grid);
  gtk_widget_class_bind_template_child (widget_class, QfChoiceTable, conclusion);
  gtk_widget_class_bind_template_child (widget_class, QfChoiceTable, key);
}

static void
qf_choice_table_init (QfChoiceTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
