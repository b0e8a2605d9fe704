#include "qf-start-tile.h"

#include "qf-figure.h"
#include "qf-job.h"
#include "qf-preview.h"
#include "qf-recent.h"

#define TILE_PICTURE_SIZE 64
#define CARD_PICTURE_SIZE 144
#define COMPACT_PICTURE_SIZE 64

/* The input and output of the job that makes a tile's picture. */
typedef struct
{
  char *example;
  gboolean solved;
  GFile *file; /* used if there is no example */
  QfDiagram *diagram;
} PreviewRequest;

struct _QfStartTile
{
  GtkButton parent_instance;

  GtkBox *box;
  GtkOverlay *frame;
  GtkWidget *placeholder;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *figure;

  PreviewRequest *request; /* NULL once passed to a job */
};

G_DEFINE_FINAL_TYPE (QfStartTile, qf_start_tile, GTK_TYPE_BUTTON)

static void
request_free (gpointer data)
{
  g_autofree PreviewRequest *request = data;

  g_free (request->example);
  g_clear_object (&request->file);
  qf_diagram_unref (request->diagram);
}

static gpointer
run_preview (gpointer data, QfControl *control, GError **error)
{
  PreviewRequest *request = data;

  request->diagram = request->example != NULL
                         ? qf_preview_example (request->example, request->solved, control)
                         : qf_preview_file (request->file, control);
  return request;
}

static void
preview_done (gpointer owner, gpointer result, const GError *never)
{
  QfStartTile *self = owner;
  const PreviewRequest *request = result;

  qf_figure_set_diagram (QF_FIGURE (self->figure), request->diagram);
  gtk_widget_set_visible (self->placeholder, request->diagram == NULL);
}

static void
qf_start_tile_map (GtkWidget *widget)
{
  static const QfJobFuncs job = { run_preview, preview_done, request_free };
  QfStartTile *self = QF_START_TILE (widget);

  GTK_WIDGET_CLASS (qf_start_tile_parent_class)->map (widget);
  if (self->request != NULL)
    qf_job_start (&job, g_steal_pointer (&self->request), NULL, self);
}

static void
qf_start_tile_finalize (GObject *object)
{
  g_clear_pointer (&QF_START_TILE (object)->request, request_free);

  G_OBJECT_CLASS (qf_start_tile_parent_class)->finalize (object);
}

static void
qf_start_tile_class_init (QfStartTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_start_tile_finalize;
  widget_class->map = qf_start_tile_map;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-start-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, QfStartTile, box);
  gtk_widget_class_bind_template_child (widget_class, QfStartTile, frame);
  gtk_widget_class_bind_template_child (widget_class, QfStartTile, placeholder);
  gtk_widget_class_bind_template_child (widget_class, QfStartTile, title);
  gtk_widget_class_bind_template_child (widget_class, QfStartTile, subtitle);
}

static void
qf_start_tile_init (QfStartTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->figure = qf_figure_new_thumbnail (TILE_PICTURE_SIZE);
  gtk_overlay_set_child (self->frame, self->figure);
}

static QfStartTile *
tile_new (PreviewRequest request, const char *title, const char *subtitle)
{
  QfStartTile *self = g_object_new (QF_TYPE_START_TILE, NULL);

  self->request = g_memdup2 (&request, sizeof request);
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->subtitle, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, subtitle, -1);
  return self;
}

static GtkWidget *
set_open_action (QfStartTile *self, const char *action, const char *target)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (self->subtitle), "caption");
  return GTK_WIDGET (self);
}

GtkWidget *
qf_start_tile_new_for_example (const char *name, const char *title, const char *subtitle)
{
  return set_open_action (tile_new ((PreviewRequest){ g_strdup (name) }, title, subtitle),
                          "win.open-example", name);
}

GtkWidget *
qf_start_tile_new_for_file (const char *uri)
{
  GFile *file = g_file_new_for_uri (uri);
  g_autofree char *whole_name = g_file_get_parse_name (file);
  g_autofree char *name = NULL;
  g_autofree char *folder = NULL;
  QfStartTile *self;

  qf_recent_describe (uri, &name, &folder);
  self = tile_new ((PreviewRequest){ .file = file }, name, folder);
  gtk_label_set_ellipsize (self->title, PANGO_ELLIPSIZE_MIDDLE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole_name);
  return set_open_action (self, "win.open-recent", uri);
}

GtkWidget *
qf_start_tile_new_card (const char *example, const char *title, const char *subtitle,
                        const char *detailed_action)
{
  QfStartTile *self =
      tile_new ((PreviewRequest){ g_strdup (example), .solved = TRUE }, title, subtitle);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self), detailed_action);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  g_object_set (self->title, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);
  g_object_set (self->subtitle, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, NULL);
  qf_start_tile_set_compact (self, FALSE);
  return GTK_WIDGET (self);
}

void
qf_start_tile_set_compact (QfStartTile *self, gboolean compact)
{
  GtkJustification justify = compact ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER;

  qf_figure_set_thumbnail_size (QF_FIGURE (self->figure),
                                compact ? COMPACT_PICTURE_SIZE : CARD_PICTURE_SIZE);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->box),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  g_object_set (self->title, "xalign", compact ? 0.0 : 0.5, "justify", justify, NULL);
  g_object_set (self->subtitle, "xalign", compact ? 0.0 : 0.5, "justify", justify, NULL);
}
