#include "qf-export-actions.h"

#include <glib/gi18n.h>

#include "common/qf-feedback.h"
#include "common/qf-file-chooser.h"
#include "model/qf-job.h"
#include "qf-export.h"
#include "qf-save.h"

/* The review is kept on the workspace, since that is all that a file chooser hands back. */
#define REVIEW_KEY "qf-export-review"

/* The view as it was when the person asked, for a worker to draw. */
typedef struct
{
  QfExport export;
  GFile *file; /* NULL for the clipboard */
  QfControl *control;
  GBytes *png;
  GError *error;
} Shot;

static void
shot_clear (gpointer data)
{
  Shot *self = data;

  qf_scene_unref ((QfScene *) self->export.scene);
  g_free ((char *) self->export.headline);
  g_free ((char *) self->export.sentence);
  g_clear_object (&self->file);
  qf_control_unref (self->control);
  g_clear_pointer (&self->png, g_bytes_unref);
  g_clear_error (&self->error);
}

static void
shot_unref (gpointer data)
{
  g_atomic_rc_box_release_full (data, shot_clear);
}

/* The shot is its own result, error and all, since the end of the job needs its control. */
static gpointer
run_shot (gpointer input, QfControl *control, GError **error)
{
  Shot *self = input;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  if (self->file != NULL)
    qf_save (self->file, qf_export_write, &self->export, control, &self->error);
  else if (qf_export_write (stream, &self->export, control, &self->error) &&
           g_output_stream_close (stream, NULL, &self->error))
    self->png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return g_atomic_rc_box_acquire (self);
}

static void
shot_done (gpointer owner, gpointer result, const GError *error)
{
  GtkWidget *widget = owner;
  Shot *self = result;

  qf_end_activity (widget, self->control);
  if (self->error != NULL)
    qf_show_error (widget, _ ("Could Not Export the Picture"), self->error);
  else if (self->file != NULL)
    qf_show_toast (widget, _ ("Picture exported"));
  else
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", self->png);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
      qf_show_toast (widget, _ ("Picture copied"));
    }
  shot_unref (self);
}

static gboolean
can_export (QfReview *review)
{
  return qf_review_get_scene (review) != NULL && !qf_review_is_waiting (review);
}

static void
start_shot (GtkWidget *widget, GFile *file, QfExportFormat format)
{
  static const QfJobClass job_class = { run_shot, shot_done, shot_unref, shot_unref };
  QfReview *review = g_object_get_data (G_OBJECT (widget), REVIEW_KEY);
  QfExport *export;
  Shot *self;

  /* The grid may have changed while the file was being chosen. */
  if (!can_export (review))
    {
      qf_show_toast (widget, _ ("There is no answer to export yet"));
      return;
    }

  self = g_atomic_rc_box_new0 (Shot);
  export = &self->export;
  export->scene = qf_scene_ref (qf_review_get_scene (review));
  export->view = qf_workspace_get_view (QF_WORKSPACE (widget), &export->swipe, &export->area);
  if (!qf_scene_offers_view (export->scene, export->view))
    export->view = QF_VIEW_SIDE_BY_SIDE;
  export->headline = g_strdup (qf_review_get_headline (review));
  export->sentence = g_strdup (qf_review_get_sentence (review));
  export->format = format;
  g_set_object (&self->file, file);
  self->control = qf_begin_activity (widget, _ ("Drawing the picture…"));
  qf_job_start (&job_class, self, self->control, widget);
}

static void
file_chosen_cb (GtkWidget *widget, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GError) error = NULL;
  QfExportFormat format;

  if (qf_export_format_for_name (name, &format, &error))
    start_shot (widget, file, format);
  else
    qf_show_error (widget, _ ("Could Not Export the Picture"), error);
}

static void
save_cb (GtkWidget *workspace)
{
  GtkFileFilter *filter = gtk_file_filter_new ();
  /* Translators: the name that is suggested for an exported picture, without its extension. */
  g_autofree char *name = g_strconcat (_ ("Comparison"), ".png", NULL);

  gtk_file_filter_set_name (filter, _ ("PNG, SVG and PDF"));
  gtk_file_filter_add_suffix (filter, "png");
  gtk_file_filter_add_suffix (filter, "svg");
  gtk_file_filter_add_suffix (filter, "pdf");
  qf_choose_file_to_save (workspace, _ ("Export as PNG, SVG or PDF"), name, filter, file_chosen_cb);
}

static void
copy_cb (GtkWidget *workspace)
{
  start_shot (workspace, NULL, QF_EXPORT_PNG);
}

static void
review_changed_cb (QfReview *review, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, can_export (review));
}

static void
add_action (GActionMap *map, const char *name, GCallback activate, QfWorkspace *workspace,
            QfReview *review)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", activate, workspace, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "changed", G_CALLBACK (review_changed_cb), action, 0);
  review_changed_cb (review, action);
  g_action_map_add_action (map, G_ACTION (action));
}

GActionGroup *
qf_export_actions_new (QfWorkspace *workspace, QfReview *review)
{
  GActionMap *map = G_ACTION_MAP (g_simple_action_group_new ());

  g_object_set_data_full (G_OBJECT (workspace), REVIEW_KEY, g_object_ref (review), g_object_unref);
  add_action (map, "save", G_CALLBACK (save_cb), workspace, review);
  add_action (map, "copy", G_CALLBACK (copy_cb), workspace, review);
  return G_ACTION_GROUP (map);
}
