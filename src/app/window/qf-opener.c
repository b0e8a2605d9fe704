#include "qf-opener.h"

#include "qf-file-chooser.h"
#include "qf-recent.h"
#include "qf-settings.h"
#include "qf-signals.h"
#include "qf-toasts.h"

struct _QfOpener
{
  GObject parent_instance;

  QfOpenerParts parts;
  GSettings *settings;
  QfJob *classifier;         /* new for each request, so a blocked read delays no later request */
  GCancellable *cancellable; /* cancels the latest operation */
};

/* The openers of all windows, for finding the one that has a file open. */
static GList *openers;

G_DEFINE_FINAL_TYPE (QfOpener, qf_opener, G_TYPE_OBJECT)

static GtkWidget *
get_window (QfOpener *self)
{
  return GTK_WIDGET (self->parts.window);
}

static void
update_recent_files (QfOpener *self, const QfOpenResult *result)
{
  GFile *file = result->kind == QF_OPEN_FOLDER ? result->folder : result->origin->file;

  if (file == NULL || result->source != QF_SOURCE_FILES)
    return;

  if (result->kind == QF_OPEN_FOLDER || result->reading != NULL)
    {
      qf_recent_add (self->settings, file);
      qf_choose_files_beside (result->origin->file);
    }
  else if (g_error_matches (result->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
           result->kind == QF_OPEN_ERROR)
    qf_recent_remove (self->settings, file);
}

/* Returns the opener of the window whose own document is the file of @result, or NULL. */
static QfOpener *
find_opener_with_file (const QfOpenResult *result)
{
  if (result->kind != QF_OPEN_DOCUMENT || result->source != QF_SOURCE_FILES)
    return NULL;

  for (GList *link = openers; link != NULL; link = link->next)
    {
      QfOpener *opener = link->data;
      const QfOrigin *origin = qf_document_get_origin (qf_session_get_own (opener->parts.session));

      if (gtk_widget_get_visible (get_window (opener)) &&
          qf_origin_same_file (origin, result->origin))
        return opener;
    }
  return NULL;
}

static void
show_window (QfOpener *self)
{
  if (!gtk_widget_get_visible (get_window (self)))
    gtk_window_present (self->parts.window);
}

static gpointer
classify_run (gpointer request, QfControl *control, GError **error)
{
  return qf_classify (request, control);
}

static void
classify_done (gpointer owner, gpointer data, const GError *never)
{
  QfOpener *self = owner;
  g_autoptr (QfOpenResult) result = data;
  QfOpener *other = find_opener_with_file (result);

  update_recent_files (self, result);
  if (other == NULL)
    {
      show_window (self);
      qf_apply_open_result (&self->parts, result, self->cancellable);
      return;
    }

  gtk_window_present (other->parts.window);
  qf_apply_to_open_file (&other->parts, result);
  if (!gtk_widget_get_visible (get_window (self)))
    gtk_window_destroy (self->parts.window);
}

static void
cancel_operation (QfOpener *self)
{
  g_clear_object (&self->classifier);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
}

static void
qf_opener_finalize (GObject *object)
{
  QfOpener *self = QF_OPENER (object);

  openers = g_list_remove (openers, self);
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_object (&self->classifier);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (qf_opener_parent_class)->finalize (object);
}

static void
qf_opener_class_init (QfOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_opener_finalize;
}

static void
qf_opener_init (QfOpener *self)
{
  self->settings = qf_settings_new ();
  self->cancellable = g_cancellable_new ();
  openers = g_list_prepend (openers, self);
}

QfOpener *
qf_opener_new (const QfOpenerParts *parts)
{
  QfOpener *self = g_object_new (QF_TYPE_OPENER, NULL);

  self->parts = *parts;
  return self;
}

const QfOpenerParts *
qf_opener_get_parts (QfOpener *self)
{
  return &self->parts;
}

void
qf_opener_open (QfOpener *self, QfOpenRequest *request)
{
  static const QfJobFuncs funcs = { classify_run, classify_done,
                                    (GDestroyNotify) qf_open_request_free,
                                    (GDestroyNotify) qf_open_result_unref };
  g_autofree char *text = qf_open_request_describe (request);

  cancel_operation (self);
  qf_open_request_set_document (request, qf_session_get_document (self->parts.session));
  self->classifier = qf_job_new_latest_only (&funcs, self);
  qf_follow (self, self->classifier, "progress", show_window);
  qf_job_submit (self->classifier, request, NULL);
  qf_show_progress (get_window (self), text, self->classifier);
}

void
qf_opener_open_file (QfOpener *self, GFile *file)
{
  QfOpenRequest *request = qf_open_request_new (QF_SOURCE_FILES);

  g_ptr_array_add (request->files, g_object_ref (file));
  qf_opener_open (self, request);
}

void
qf_opener_open_document (QfOpener *self, QfDocument *document)
{
  cancel_operation (self);
  qf_apply_document (&self->parts, document, QF_LOSE_ALL, self->cancellable);
}

void
qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name)
{
  g_autoptr (QfDocument) document = qf_document_new (problem, name);

  qf_opener_open_document (self, document);
}

void
qf_opener_visit (QfOpener *self, QfDocument *document)
{
  cancel_operation (self);
  qf_apply_document (&self->parts, document, QF_LOSE_VISITED, self->cancellable);
}
