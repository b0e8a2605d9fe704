#include "qf-option-table.h"

#include <glib/gi18n.h>

#include "qf-figure.h"
#include "qf-widgets.h"

#define PICTURE_CELL_SIZE 9

struct _QfOptionTable
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkFlowBox *options;
  GtkLabel *conclusion;

  QfExplanation *explanation;
};

G_DEFINE_FINAL_TYPE (QfOptionTable, qf_option_table, ADW_TYPE_BIN)

static GtkWidget *
make_option (const QfOption *option, gboolean is_least)
{
  g_autofree char *cost = g_strdup_printf ("%'" G_GINT64_FORMAT, option->cost);
  /* Translators: %s describes the choice that an answer makes at a step. */
  g_autofree char *chosen = g_strdup_printf (_ ("%s (chosen)"), option->description);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, "focusable", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), qf_figure_new (option->picture, PICTURE_CELL_SIZE));
  gtk_box_append (GTK_BOX (box), gtk_label_new (cost));
  qf_widget_set_css_class (child, "chosen", option->chosen);
  qf_widget_set_css_class (child, "least", is_least);
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  option->chosen ? chosen : option->description, -1);
  return child;
}

void
qf_option_table_set_explanation (QfOptionTable *self, const QfExplanation *explanation)
{
  GtkFlowBoxChild *child;

  gtk_widget_set_visible (GTK_WIDGET (self), explanation != NULL);
  if (explanation == NULL || explanation == self->explanation)
    return;

  g_clear_pointer (&self->explanation, qf_explanation_unref);
  self->explanation = qf_explanation_ref (explanation);
  gtk_label_set_label (self->heading, explanation->heading);
  gtk_label_set_label (self->conclusion, explanation->conclusion);

  while ((child = gtk_flow_box_get_child_at_index (self->options, 0)) != NULL)
    gtk_flow_box_remove (self->options, GTK_WIDGET (child));
  for (guint i = 0; i < explanation->options->len; i++)
    {
      const QfOption *option = &g_array_index (explanation->options, QfOption, i);

      gtk_flow_box_append (self->options,
                           make_option (option, option->cost == explanation->least_cost));
    }
}

static void
qf_option_table_finalize (GObject *object)
{
  g_clear_pointer (&QF_OPTION_TABLE (object)->explanation, qf_explanation_unref);

  G_OBJECT_CLASS (qf_option_table_parent_class)->finalize (object);
}

static void
qf_option_table_class_init (QfOptionTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_option_table_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-option-table.ui");
  gtk_widget_class_bind_template_child (widget_class, QfOptionTable, heading);
  gtk_widget_class_bind_template_child (widget_class, QfOptionTable, options);
  gtk_widget_class_bind_template_child (widget_class, QfOptionTable, conclusion);
}

static void
qf_option_table_init (QfOptionTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
