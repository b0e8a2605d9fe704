#include "qf-export-actions.h"

#include <glib/gi18n.h>

#include "qf-export.h"
#include "qf-feedback.h"
#include "qf-file-chooser.h"
#include "qf-save.h"

/* The review is kept on the workspace, since that is all that a file chooser hands back. */
#define REVIEW_KEY "qf-export-review"

/* The view as it was when the person asked, for a worker to draw. */
typedef struct
{
  QfExport export;
  GFile *file; /* NULL for the clipboard */
  GBytes *png;
} Shot;

static void
shot_free (gpointer data)
{
  g_autofree Shot *self = data;

  qf_scene_unref ((QfScene *) self->export.scene);
  g_free ((char *) self->export.headline);
  g_free ((char *) self->export.sentence);
  g_clear_object (&self->file);
  g_clear_pointer (&self->png, g_bytes_unref);
}

static gpointer
run_shot (gpointer input, QfControl *control, GError **error)
{
  Shot *self = input;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  if (self->file != NULL)
    return qf_save (self->file, qf_export_write, &self->export, control, error) ? self : NULL;

  if (!qf_export_write (stream, &self->export, control, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;
  self->png = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return self;
}

static void
shot_done (gpointer owner, gpointer result, const GError *error)
{
  GtkWidget *widget = owner;
  Shot *self = result;

  if (self == NULL)
    qf_show_error (widget, _ ("Could Not Export the Picture"), error);
  else if (self->file != NULL)
    qf_show_toast (widget, _ ("Picture exported"));
  else
    {
      g_autoptr (GdkContentProvider) content =
          gdk_content_provider_new_for_bytes ("image/png", self->png);

      gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
      qf_show_toast (widget, _ ("Picture copied"));
    }
}

static gboolean
can_export (QfReview *review)
{
  return qf_review_get_scene (review) != NULL && !qf_review_is_waiting (review);
}

static void
start_shot (GtkWidget *widget, GFile *file, QfExportFormat format)
{
  static const QfJobClass job_class = { run_shot, shot_done, shot_free };
  QfReview *review = g_object_get_data (G_OBJECT (widget), REVIEW_KEY);
  QfExport *export;
  Shot *self;

  /* The grid may have changed while the file was being chosen. */
  if (!qf_review_is_current (review))
    {
      qf_show_toast (widget, _ ("There is no answer to export yet"));
      return;
    }

  self = g_new0 (Shot, 1);
  export = &self->export;
  export->scene = qf_scene_ref (qf_review_get_scene (review));
  export->view = qf_workspace_get_view (QF_WORKSPACE (widget), &export->swipe, &export->area);
  if (!qf_scene_offers_view (export->scene, export->view))
    export->view = QF_VIEW_SIDE_BY_SIDE;
  export->headline = g_strdup (qf_review_get_headline (review));
  export->sentence = g_strdup (qf_review_get_sentence (review));
  export->format = format;
  g_set_object (&self->file, file);
  qf_run_activity (widget, _ ("Drawing the picture…"), &job_class, self);
}

static void
export_to (GtkWidget *widget, GFile *file)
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
file_chosen_cb (GObject *widget, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) file = qf_choose_file_finish (result);

  if (file != NULL)
    export_to (GTK_WIDGET (widget), file);
}

static void
save_cb (GtkWidget *workspace)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  /* Translators: the name that is suggested for an exported picture, without its extension. */
  g_autofree char *name = g_strconcat (_ ("Comparison"), ".png", NULL);

  gtk_file_filter_set_name (filter, _ ("PNG, SVG and PDF"));
  gtk_file_filter_add_suffix (filter, "png");
  gtk_file_filter_add_suffix (filter, "svg");
  gtk_file_filter_add_suffix (filter, "pdf");
  qf_choose_file_async (workspace,
                        &(QfFileRequest){ _ ("Export as PNG, SVG or PDF"),
                                          GTK_FILE_CHOOSER_ACTION_SAVE, .name = name,
                                          .filter = filter },
                        file_chosen_cb, NULL);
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
