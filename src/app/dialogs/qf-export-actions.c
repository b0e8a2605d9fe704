#include "qf-export-actions.h"

#include <glib/gi18n.h>

#include "qf-alerts.h"
#include "qf-controller.h"
#include "qf-export-dialog.h"
#include "qf-package-dialog.h"
#include "qf-signals.h"
#include "qf-toasts.h"
#include "qf-widgets.h"

typedef struct
{
  QfWorkspace *workspace;
  QfController *controller; /* owned by the workspace */
} ExportSource;

/* Returns FALSE, and shows a toast, if the scene is out of date. */
static gboolean
get_view (const ExportSource *source, QfExport *export)
{
  const QfDisplayState *shown = qf_controller_get_display_state (source->controller);

  if (shown->scene_status != QF_SCENE_CURRENT)
    {
      qf_show_toast (GTK_WIDGET (source->workspace), _ ("There is no answer to export yet"));
      return FALSE;
    }

  *export =
      (QfExport){ .scene = shown->scene, .format = QF_EXPORT_PNG, .comparison = shown->comparison };
  export->view = qf_workspace_get_view (source->workspace, &export->swipe, &export->area);
  if (!qf_scene_offers_view (export->scene, export->view))
    export->view = QF_VIEW_SIDE_BY_SIDE;
  return TRUE;
}

static void
show_dialog (const ExportSource *source, gboolean slides)
{
  GtkWindow *window = qf_widget_get_window (GTK_WIDGET (source->workspace));
  const QfOrigin *origin = qf_document_get_origin (qf_controller_get_document (source->controller));
  g_autofree char *stem = qf_origin_dup_name_as (origin, "");
  QfExport export;

  if (!get_view (source, &export))
    return;

  export.slides = slides;
  gtk_window_present (GTK_WINDOW (qf_export_dialog_new (window, &export, stem)));
}

static void
save_cb (const ExportSource *source)
{
  show_dialog (source, FALSE);
}

static void
slides_cb (const ExportSource *source)
{
  show_dialog (source, TRUE);
}

static gpointer
copy_run (gpointer export, QfControl *control, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  if (!qf_export_write (stream, export, control, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static void
copy_done (gpointer widget, gpointer result, const GError *error)
{
  g_autoptr (GBytes) png = result;
  g_autoptr (GdkContentProvider) content = NULL;

  if (png == NULL)
    {
      qf_show_error (widget, _ ("Could Not Export the Picture"), error);
      return;
    }

  content = gdk_content_provider_new_for_bytes ("image/png", png);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  qf_show_toast (widget, _ ("Picture copied"));
}

static void
copy_cb (const ExportSource *source)
{
  static const QfJobFuncs job_funcs = { copy_run, copy_done, (GDestroyNotify) qf_export_free,
                                        (GDestroyNotify) g_bytes_unref };
  QfExport export;

  if (get_view (source, &export))
    qf_show_progress (
        GTK_WIDGET (source->workspace), _ ("Drawing the picture…"),
        qf_job_start (&job_funcs, qf_export_copy (&export), NULL, GTK_WIDGET (source->workspace)));
}

static void
package_cb (const ExportSource *source)
{
  GtkWindow *window = qf_widget_get_window (GTK_WIDGET (source->workspace));
  QfDocument *document = qf_controller_get_document (source->controller);

  gtk_window_present (
      GTK_WINDOW (qf_package_dialog_new (window, qf_document_get_problem (document))));
}

static void
update_action (GSimpleAction *action, GParamSpec *pspec, QfController *controller)
{
  g_simple_action_set_enabled (
      action, qf_display_state_get_scene (qf_controller_get_display_state (controller)) != NULL);
}

static void
free_source (gpointer source, GClosure *closure)
{
  g_free (source);
}

/* Returns the new action, which @map owns. */
static GSimpleAction *
add_action (GActionMap *map, const char *name, GCallback activate, const ExportSource *source)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);
  GClosure *closure =
      g_cclosure_new_swap (activate, g_memdup2 (source, sizeof *source), free_source);

  g_object_watch_closure (G_OBJECT (source->workspace), closure);
  g_signal_connect_closure (action, "activate", closure, FALSE);
  g_action_map_add_action (map, G_ACTION (action));
  return action;
}

static void
require_scene (GSimpleAction *action, QfController *controller)
{
  qf_follow (action, controller, "notify::display-state", update_action);
  update_action (action, NULL, controller);
}

GActionGroup *
qf_export_actions_new (QfWorkspace *workspace, QfController *controller)
{
  GActionMap *map = G_ACTION_MAP (g_simple_action_group_new ());
  ExportSource source = { workspace, controller };

  require_scene (add_action (map, "save", G_CALLBACK (save_cb), &source), controller);
  require_scene (add_action (map, "slides", G_CALLBACK (slides_cb), &source), controller);
  require_scene (add_action (map, "copy", G_CALLBACK (copy_cb), &source), controller);
  add_action (map, "package", G_CALLBACK (package_cb), &source);
  return G_ACTION_GROUP (map);
}
