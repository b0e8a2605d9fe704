#include "qf-result-row.h"

#include <glib/gi18n-lib.h>

#include "qf-widgets.h"

struct _QfResultRow
{
  GtkListBoxRow parent_instance;

  GtkBox *lines;
  GtkLabel *code, *name, *summary, *time, *memory;
  GtkWidget *footer;
  char *spoken;
};

G_DEFINE_FINAL_TYPE (QfResultRow, qf_result_row, GTK_TYPE_LIST_BOX_ROW)

static void
qf_result_row_finalize (GObject *object)
{
  g_free (QF_RESULT_ROW (object)->spoken);

  G_OBJECT_CLASS (qf_result_row_parent_class)->finalize (object);
}

static void
qf_result_row_class_init (QfResultRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_result_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-result-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, lines);
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, code);
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, name);
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, summary);
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, time);
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, memory);
}

static void
qf_result_row_init (QfResultRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
qf_result_row_new (GtkSizeGroup *names, GtkWidget *footer)
{
  QfResultRow *self = g_object_new (QF_TYPE_RESULT_ROW, NULL);

  gtk_size_group_add_widget (names, GTK_WIDGET (self->name));
  self->footer = footer;
  if (footer != NULL)
    gtk_box_append (self->lines, footer);
  return GTK_WIDGET (self);
}

GtkWidget *
qf_result_row_get_footer (QfResultRow *self)
{
  return self->footer;
}

void
qf_result_row_show (QfResultRow *self, const QfResult *result)
{
  const QfUsage *usage = result->usage;
  gboolean done = result->code != NULL, passed = g_strcmp0 (result->code, "AC") == 0;
  g_autofree char *time =
      usage != NULL ? g_strdup_printf (_ ("%.3f s"), usage->seconds) : g_strdup ("");
  g_autofree char *memory =
      usage != NULL ? g_strdup_printf (_ ("%.1f MB"), usage->megabytes) : g_strdup ("");
  g_autofree char *spoken =
      g_strjoin (" ", result->name, done ? result->code : _ ("Not run"),
                 done ? result->summary : "", time, memory, done ? result->sentence : NULL, NULL);

  /* A table is shown again with every result that comes in. */
  if (g_strcmp0 (spoken, self->spoken) == 0)
    return;
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);

  gtk_label_set_label (self->code, done ? result->code : "–");
  qf_widget_set_css_class (GTK_WIDGET (self->code), "success", passed);
  qf_widget_set_css_class (GTK_WIDGET (self->code), "error", done && !passed);
  gtk_label_set_label (self->name, result->name);
  gtk_label_set_label (self->summary, done ? result->summary : "");
  gtk_label_set_label (self->time, time);
  gtk_label_set_label (self->memory, memory);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), done && !passed ? result->sentence : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->spoken, -1);
}
