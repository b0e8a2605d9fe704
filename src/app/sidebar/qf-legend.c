#include "qf-legend.h"

#include <glib/gi18n.h>

#include "qf-figure.h"
#include "qf-widgets.h"

#define SWATCH_SIZE 22

/* Lines are reused, because the counts change with every move of the pencil. */
typedef struct
{
  GtkWidget *swatch;
  GtkWidget *label;
  GtkWidget *count;
} Line;

struct _QfLegend
{
  QfSection parent_instance;

  GtkGrid *grid;
  GtkWidget *finder;
  GtkButton *next;

  GPtrArray *lines;
  QfScene *scene; /* the scene that is shown */
};

G_DEFINE_FINAL_TYPE (QfLegend, qf_legend, QF_TYPE_SECTION)

static Line *
get_line (QfLegend *self, guint index)
{
  Line *line;

  if (index < self->lines->len)
    return g_ptr_array_index (self->lines, index);

  line = g_new0 (Line, 1);
  line->swatch = qf_figure_new_for_mark (QF_MARK_FLIP, QF_CELL_STYLE_TILES, SWATCH_SIZE);
  line->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                              "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  line->count = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
  gtk_widget_add_css_class (line->count, "numeric");

  gtk_grid_attach (self->grid, line->swatch, 0, (int) index, 1, 1);
  gtk_grid_attach (self->grid, line->label, 1, (int) index, 1, 1);
  gtk_grid_attach (self->grid, line->count, 2, (int) index, 1, 1);
  g_ptr_array_add (self->lines, line);
  return line;
}

static void
fill_line (Line *line, const QfMarkLayer *layer, QfCellStyle style)
{
  g_autofree char *count = g_strdup_printf ("%'" G_GINT64_FORMAT, layer->count);

  qf_figure_set_mark (QF_FIGURE (line->swatch), layer->mark, style);
  gtk_label_set_label (GTK_LABEL (line->label), layer->label);
  gtk_label_set_label (GTK_LABEL (line->count), count);
}

static guint
fill_lines (QfLegend *self, const QfDiagram *diagram)
{
  guint n_lines = 0;

  for (guint i = 0; i < diagram->layers->len; i++)
    {
      const QfMarkLayer *layer = &g_array_index (diagram->layers, QfMarkLayer, i);

      if (layer->label != NULL)
        fill_line (get_line (self, n_lines++), layer, diagram->style);
    }

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = get_line (self, i);

      gtk_widget_set_visible (line->swatch, i < n_lines);
      gtk_widget_set_visible (line->label, i < n_lines);
      gtk_widget_set_visible (line->count, i < n_lines && n_lines > 1);
    }
  return n_lines;
}

static void
label_next_button (QfLegend *self, const char *label, const QfVisitedMismatch *visit)
{
  /* Translators: a button's label and a position, as in “Next Mismatch · 2 of 6”. */
  g_autofree char *counted = g_strdup_printf (_ ("%s · %'lld of %'lld"), label,
                                              (long long) visit->number, (long long) visit->total);

  gtk_button_set_label (self->next, visit->number > 0 ? counted : label);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (self->next)), TRUE);
}

static void
qf_legend_update (QfSection *section, const QfDisplayState *shown)
{
  QfLegend *self = QF_LEGEND (section);
  const QfScene *scene = qf_display_state_get_scene (shown);
  const QfVerdict *verdict = scene != NULL ? scene->verdict : NULL;
  gboolean has_fault = verdict != NULL &&
                       (verdict->cells != NULL || verdict->wrong_choice != NULL) &&
                       shown->mode != QF_MODE_ANSWER;
  gboolean has_lines, has_stops;

  qf_widget_set_css_class (GTK_WIDGET (self), "stale", shown->scene_status != QF_SCENE_CURRENT);
  label_next_button (self, has_fault ? _ ("Show Where") : _ ("Next Mismatch"), &shown->visit);
  if (scene == self->scene)
    return;

  g_clear_pointer (&self->scene, qf_scene_unref);
  self->scene = scene != NULL ? qf_scene_ref (scene) : NULL;
  /* A single kind of mark needs no legend, since the text above explains it. During play that text
   * does not explain it, and the legend also says whether a hint is proven best. */
  has_lines =
      scene != NULL && fill_lines (self, scene->overlay) > (shown->mode == QF_MODE_PLAY ? 0 : 1);
  has_stops = scene != NULL && scene->stops != NULL && !qf_grid_is_blank (scene->stops);
  gtk_widget_set_visible (GTK_WIDGET (self->grid), has_lines);
  gtk_widget_set_visible (self->finder, has_stops);
  gtk_widget_set_visible (GTK_WIDGET (self), has_lines || has_stops);
  qf_widget_set_css_class (adw_bin_get_child (ADW_BIN (self)), "card", has_lines);
}

static void
qf_legend_finalize (GObject *object)
{
  QfLegend *self = QF_LEGEND (object);

  g_ptr_array_unref (self->lines);
  g_clear_pointer (&self->scene, qf_scene_unref);

  G_OBJECT_CLASS (qf_legend_parent_class)->finalize (object);
}

static void
qf_legend_class_init (QfLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_legend_finalize;
  QF_SECTION_CLASS (klass)->update = qf_legend_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, QfLegend, grid);
  gtk_widget_class_bind_template_child (widget_class, QfLegend, finder);
  gtk_widget_class_bind_template_child (widget_class, QfLegend, next);
}

static void
qf_legend_init (QfLegend *self)
{
  self->lines = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
