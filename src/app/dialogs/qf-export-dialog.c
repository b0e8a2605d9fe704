#include "qf-export-dialog.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-file-chooser.h"
#include "qf-job.h"
#include "qf-layout.h"
#include "qf-puzzle.h"
#include "qf-save.h"
#include "qf-toasts.h"
#include "qf-view-switcher.h"

#define PREVIEW_SIDE 1100
#define CHEQUER 16

struct _QfExportDialog
{
  QfDialog parent_instance;

  GtkPicture *preview;
  AdwComboRow *format_row;
  AdwComboRow *view_row;
  AdwActionRow *slides_row;
  GtkSwitch *slides;
  GtkSwitch *words;
  GtkSwitch *transparent;

  QfExport *export;         /* the view when the dialog opened; NULL until the rows are filled */
  QfView views[QF_N_VIEWS]; /* the views that the combo row lists */
  char *stem;
  QfJob *previewer;
};

typedef struct
{
  QfExport *export;
  GFile *file;         /* the file to write, or NULL for a preview */
  GdkTexture *texture; /* the rendered preview */
} Job;

G_DEFINE_FINAL_TYPE (QfExportDialog, qf_export_dialog, QF_TYPE_DIALOG)

static QfExport
get_view_options (QfExportDialog *self)
{
  QfExport export = *self->export;

  export.format = adw_combo_row_get_selected (self->format_row);
  export.view = self->views[adw_combo_row_get_selected (self->view_row)];
  export.bare = !gtk_switch_get_active (self->words);
  export.transparent = gtk_switch_get_active (self->transparent);
  export.slides = gtk_switch_get_active (self->slides);
  return export;
}

static Job *
job_new (const QfExport *export, GFile *file)
{
  Job *job = g_new0 (Job, 1);

  job->export = qf_export_copy (export);
  g_set_object (&job->file, file);
  return job;
}

static void
job_free (gpointer data)
{
  g_autofree Job *job = data;

  qf_export_free (job->export);
  g_clear_object (&job->file);
  g_clear_object (&job->texture);
}

/* Draws a checkerboard behind the preview, to show transparent areas. */
static void
lay_on_chequers (cairo_surface_t *image)
{
  cairo_t *cr = cairo_create (image);

  for (int row = 0; row * CHEQUER < cairo_image_surface_get_height (image); row++)
    for (int i = row % 2; i * CHEQUER < cairo_image_surface_get_width (image); i += 2)
      cairo_rectangle (cr, i * CHEQUER, row * CHEQUER, CHEQUER, CHEQUER);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_set_source_rgb (cr, 0.88, 0.88, 0.88);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);
}

static gpointer
preview_run (gpointer data, QfControl *control, GError **error)
{
  Job *job = data;
  cairo_surface_t *image = qf_export_preview (job->export, PREVIEW_SIDE, control, error);
  g_autoptr (GBytes) pixels = NULL;
  gsize stride;
  int height;

  if (image == NULL)
    return NULL;

  lay_on_chequers (image);
  stride = cairo_image_surface_get_stride (image);
  height = cairo_image_surface_get_height (image);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, image);
  job->texture = gdk_memory_texture_new (cairo_image_surface_get_width (image), height,
                                         GDK_MEMORY_DEFAULT, pixels, stride);
  return data;
}

static void
preview_done (gpointer self, gpointer job, const GError *error)
{
  if (job != NULL)
    gtk_picture_set_paintable (QF_EXPORT_DIALOG (self)->preview,
                               GDK_PAINTABLE (((Job *) job)->texture));
}

static void
choices_changed_cb (QfExportDialog *self)
{
  QfExport export;

  if (self->export == NULL)
    return;

  if (gtk_switch_get_active (self->slides))
    adw_combo_row_set_selected (self->format_row, QF_EXPORT_PDF);
  export = get_view_options (self);
  qf_job_submit (self->previewer, job_new (&export, NULL), NULL);
}

static gpointer
save_run (gpointer input, QfControl *control, GError **error)
{
  Job *job = input;

  return qf_save (job->file, qf_export_write, job->export, control, error) ? job : NULL;
}

static void
save_done (gpointer window, gpointer result, const GError *error)
{
  const Job *job = result;

  if (job == NULL)
    qf_show_error (window, _ ("Could Not Export the Picture"), error);
  else
    qf_show_toast (window, job->export->slides ? _ ("Slides exported") : _ ("Picture exported"));
}

/* If the typed name has another format's extension, that format is used. */
static void
save (QfExportDialog *self, GFile *file)
{
  static const QfJobFuncs job_funcs = { save_run, save_done, job_free };
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  QfExport export = get_view_options (self);

  if (!qf_export_take_format (&export, name, &error))
    {
      qf_show_error (GTK_WIDGET (self), _ ("Could Not Export the Picture"), error);
      return;
    }

  qf_show_progress (GTK_WIDGET (parent), _ ("Drawing the picture…"),
                    qf_job_start (&job_funcs, job_new (&export, file), NULL, GTK_WIDGET (parent)));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
file_chosen_cb (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    save (QF_EXPORT_DIALOG (self), file);
}

static void
export_cb (QfExportDialog *self)
{
  QfExport export = get_view_options (self);
  const char *extension = qf_export_format_get_extension (export.format);
  g_autofree char *name = g_strconcat (self->stem, extension, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (
      filter, gtk_string_object_get_string (adw_combo_row_get_selected_item (self->format_row)));
  gtk_file_filter_add_suffix (filter, extension + 1);
  qf_choose_file_async (GTK_WIDGET (self),
                        &(QfFileRequest){ _ ("Export"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = name,
                                          .filter = filter },
                        file_chosen_cb, NULL);
}

static void
offer_views (QfExportDialog *self, const QfExport *export)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint n_views = 0, selected = 0;

  for (int view = 0; view < QF_N_VIEWS; view++)
    if (qf_scene_offers_view (export->scene, view))
      {
        if (view == (int) export->view)
          selected = n_views;
        self->views[n_views++] = view;
        gtk_string_list_append (titles, qf_view_get_label (view, export->scene->problem->puzzle));
      }
  adw_combo_row_set_model (self->view_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->view_row, selected);
}

static void
offer_slides (QfExportDialog *self, const QfExport *export)
{
  g_autoptr (GError) error = NULL;
  int n_slides = qf_export_count_slides (export, &error);
  g_autofree char *count =
      g_strdup_printf (ngettext ("A PDF of %'d page", "A PDF of %'d pages", n_slides), n_slides);

  adw_action_row_set_subtitle (self->slides_row, n_slides > 0 ? count : error->message);
  gtk_widget_set_sensitive (GTK_WIDGET (self->slides_row), n_slides > 0);
  gtk_switch_set_active (self->slides, export->slides && n_slides > 0);
}

static void
qf_export_dialog_dispose (GObject *object)
{
  QfExportDialog *self = QF_EXPORT_DIALOG (object);

  g_clear_object (&self->previewer);
  g_clear_pointer (&self->export, qf_export_free);
  g_clear_pointer (&self->stem, g_free);

  G_OBJECT_CLASS (qf_export_dialog_parent_class)->dispose (object);
}

static void
qf_export_dialog_class_init (QfExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_export_dialog_dispose;

  g_type_ensure (QF_TYPE_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, view_row);
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, slides_row);
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, slides);
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, words);
  gtk_widget_class_bind_template_child (widget_class, QfExportDialog, transparent);
  gtk_widget_class_bind_template_callback (widget_class, choices_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, export_cb);
}

static void
qf_export_dialog_init (QfExportDialog *self)
{
  static const QfJobFuncs funcs = { preview_run, preview_done, job_free };

  self->previewer = qf_job_new_latest_only (&funcs, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

QfExportDialog *
qf_export_dialog_new (GtkWindow *parent, const QfExport *export, const char *stem)
{
  QfExportDialog *self = g_object_new (QF_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->stem = g_strdup (stem);
  offer_views (self, export);
  offer_slides (self, export);
  self->export = qf_export_copy (export);
  choices_changed_cb (self);
  return self;
}
