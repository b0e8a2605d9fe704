#include "qf-grid-content.h"

#include "qf-widgets.h"
#include "qf-write.h"

struct _QfGridContent
{
  GdkContentProvider parent_instance;

  QfProblem *problem; /* NULL if only cells were copied */
  QfGrid *cells;
};

G_DEFINE_FINAL_TYPE (QfGridContent, qf_grid_content, GDK_TYPE_CONTENT_PROVIDER)

static GdkContentFormats *
qf_grid_content_ref_formats (GdkContentProvider *provider)
{
  const char *types[] = { QF_TEXT_TYPE, "text/plain" };

  return gdk_content_formats_new (types, G_N_ELEMENTS (types));
}

static void
write_in_thread (GTask *task, gpointer source, gpointer stream, GCancellable *cancellable)
{
  QfGridContent *self = source;
  g_autoptr (QfControl) control = qf_control_new (NULL, cancellable);
  GError *error = NULL;

  if (self->problem != NULL
          ? qf_write_problem (stream, self->problem, QF_FORMAT_TEXT, control, &error)
          : qf_write_grid (stream, self->cells, QF_FORMAT_TEXT, control, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
qf_grid_content_write_async (GdkContentProvider *provider, const char *type, GOutputStream *stream,
                             int priority, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (provider, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (stream), g_object_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static gboolean
qf_grid_content_write_finish (GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
qf_grid_content_finalize (GObject *object)
{
  QfGridContent *self = QF_GRID_CONTENT (object);

  g_clear_pointer (&self->problem, qf_problem_unref);
  qf_grid_unref (self->cells);

  G_OBJECT_CLASS (qf_grid_content_parent_class)->finalize (object);
}

static void
qf_grid_content_class_init (QfGridContentClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_grid_content_finalize;
  provider_class->ref_formats = qf_grid_content_ref_formats;
  provider_class->write_mime_type_async = qf_grid_content_write_async;
  provider_class->write_mime_type_finish = qf_grid_content_write_finish;
}

static void
qf_grid_content_init (QfGridContent *self)
{
}

GdkContentProvider *
qf_grid_content_new_for_problem (const QfProblem *problem)
{
  QfGridContent *self = g_object_new (QF_TYPE_GRID_CONTENT, NULL);

  self->problem = qf_problem_ref (problem);
  return GDK_CONTENT_PROVIDER (self);
}

GdkContentProvider *
qf_grid_content_new_for_cells (const QfGrid *cells)
{
  QfGridContent *self = g_object_new (QF_TYPE_GRID_CONTENT, NULL);

  self->cells = qf_grid_ref (cells);
  return GDK_CONTENT_PROVIDER (self);
}

const QfGrid *
qf_grid_content_get_cells (QfGridContent *self)
{
  return self->cells;
}
