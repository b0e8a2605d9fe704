#include "qf-result-row.h"

#include <glib/gi18n-lib.h>

#include "qf-figure.h"
#include "qf-widgets.h"

#define THUMBNAIL_SIZE 24
/* A longer name gets more width only if there is spare room. */
#define MAX_NAME_CHARS 12

struct _QfResultRow
{
  AdwBin parent_instance;

  GtkBox *lines, *line;
  GtkWidget *thumbnail; /* NULL until the row shows a file */
  GtkLabel *code, *name, *summary, *time, *memory;
  GtkWidget *footer;
  char *spoken;
};

G_DEFINE_FINAL_TYPE (QfResultRow, qf_result_row, ADW_TYPE_BIN)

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
  gtk_widget_class_bind_template_child (widget_class, QfResultRow, line);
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

  if (names != NULL)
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
qf_result_row_set_name_width (QfResultRow *self, int n_chars)
{
  gtk_label_set_width_chars (self->name, MIN (n_chars, MAX_NAME_CHARS));
}

static void
show_thumbnail (QfResultRow *self, const QfResultRowData *result)
{
  if (self->thumbnail == NULL && result->is_file)
    {
      self->thumbnail = qf_figure_new_thumbnail (THUMBNAIL_SIZE);
      gtk_box_insert_child_after (self->line, self->thumbnail, GTK_WIDGET (self->code));
    }
  if (self->thumbnail == NULL)
    return;

  gtk_widget_set_visible (self->thumbnail, result->is_file);
  qf_figure_set_diagram (QF_FIGURE (self->thumbnail),
                         result->file != NULL ? result->file->thumbnail : NULL);
}

/* The last two columns hold the time and the memory of a run, or else a file's best cost and size.
 */
static void
format_figures (const QfResultRowData *result, char **first, char **second)
{
  const QfFileSummary *file = result->file;

  if (result->usage != NULL)
    {
      *first = g_strdup_printf (_ ("%.3f s"), result->usage->seconds);
      *second = g_strdup_printf (_ ("%.1f MB"), result->usage->megabytes);
    }
  else if (file != NULL && file->error == NULL)
    {
      /* Translators: %s is a cost such as “4 flips”. */
      *first = result->is_narrow ? g_strdup ("") : g_strdup_printf (_ ("Best: %s"), file->best);
      *second = g_strdup_printf ("%d × %d", file->size.rows, file->size.columns);
    }
  else
    {
      *first = g_strdup ("");
      *second = g_strdup ("");
    }
}

void
qf_result_row_show (QfResultRow *self, const QfResultRowData *result)
{
  gboolean done = result->code != NULL, passed = g_strcmp0 (result->code, "AC") == 0;
  const char *summary = result->summary != NULL ? result->summary : "";
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *spoken = NULL;

  show_thumbnail (self, result);
  format_figures (result, &first, &second);
  spoken = g_strjoin (" ", result->name,
                      done              ? result->code
                      : result->is_file ? ""
                                        : _ ("Not run"),
                      summary, first, second, result->sentence, NULL);
  /* The whole table is shown again for each new result, so skip the rows that are unchanged. */
  if (g_strcmp0 (spoken, self->spoken) == 0)
    return;
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);

  gtk_label_set_label (self->code, done ? result->code : "–");
  qf_widget_set_css_class (GTK_WIDGET (self->code), "success", passed);
  qf_widget_set_css_class (GTK_WIDGET (self->code), "error", done && !passed);
  gtk_label_set_label (self->name, result->name);
  gtk_label_set_label (self->summary, summary);
  gtk_label_set_label (self->time, first);
  gtk_widget_set_visible (GTK_WIDGET (self->time), *first != '\0');
  gtk_label_set_ellipsize (self->time,
                           result->usage == NULL ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_label (self->memory, second);
  gtk_label_set_width_chars (self->memory, result->usage == NULL && result->is_file ? 9 : 7);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), passed ? NULL : result->sentence);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, self->spoken, -1);
}
