#include "qf-session.h"

#include "qf-file-follower.h"
#include "qf-signals.h"

/* A document and the objects that watch it. All are NULL if there is no document. */
typedef struct
{
  QfDocument *document;
  QfRecovery *recovery;
  QfFileFollower *follower;
  QfReloader *reloader;
} OpenDocument;

struct _QfSession
{
  GObject parent_instance;

  OpenDocument own, visited;
  QfController *controller;
  QfGridFolder *folder;
  char *working_directory;
};

static guint recovery_failed_signal;

G_DEFINE_FINAL_TYPE (QfSession, qf_session, G_TYPE_OBJECT)

static void
open_document_clear (OpenDocument *slot)
{
  g_clear_object (&slot->reloader);
  g_clear_object (&slot->follower);
  g_clear_object (&slot->recovery);
  g_clear_object (&slot->document);
}

static void
recovery_failed_cb (QfSession *self, const GError *error)
{
  g_signal_emit (self, recovery_failed_signal, 0, error);
}

static void
replace (QfSession *self, OpenDocument *slot, QfDocument *document, QfRecoveryCopy *claimed)
{
  if (slot->recovery != NULL)
    qf_recovery_end (slot->recovery);
  open_document_clear (slot);
  if (document == NULL)
    return;

  slot->document = g_object_ref (document);
  slot->recovery = qf_recovery_new (document, claimed);
  slot->follower = qf_file_follower_new (document);
  slot->reloader = qf_reloader_new (document);
  qf_follow (self, slot->recovery, "failed", recovery_failed_cb);
}

static void
qf_session_dispose (GObject *object)
{
  QfSession *self = QF_SESSION (object);

  g_clear_object (&self->controller);
  open_document_clear (&self->visited);
  open_document_clear (&self->own);
  g_clear_object (&self->folder);
  g_clear_pointer (&self->working_directory, g_free);

  G_OBJECT_CLASS (qf_session_parent_class)->dispose (object);
}

static void
qf_session_class_init (QfSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_session_dispose;

  recovery_failed_signal = g_signal_new ("recovery-failed", QF_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
qf_session_init (QfSession *self)
{
}

QfSession *
qf_session_new (QfDocument *document)
{
  QfSession *self = g_object_new (QF_TYPE_SESSION, NULL);

  replace (self, &self->own, document, NULL);
  self->controller = qf_controller_new (document);
  return self;
}

QfController *
qf_session_get_controller (QfSession *self)
{
  return self->controller;
}

QfDocument *
qf_session_get_document (QfSession *self)
{
  return self->visited.document != NULL ? self->visited.document : self->own.document;
}

QfDocument *
qf_session_get_own (QfSession *self)
{
  return self->own.document;
}

QfDocument *
qf_session_get_visited (QfSession *self)
{
  return self->visited.document;
}

QfReloader *
qf_session_get_reloader (QfSession *self)
{
  return self->visited.document != NULL ? self->visited.reloader : self->own.reloader;
}

QfGridFolder *
qf_session_get_folder (QfSession *self)
{
  return self->folder;
}

const char *
qf_session_get_working_directory (QfSession *self)
{
  return self->working_directory;
}

void
qf_session_set_working_directory (QfSession *self, const char *path)
{
  g_free (self->working_directory);
  self->working_directory = g_strdup (path);
}

void
qf_session_open (QfSession *self, QfDocument *document, QfRecoveryCopy *claimed)
{
  const QfOrigin *origin;

  g_return_if_fail (QF_IS_DOCUMENT (document));

  origin = qf_document_get_origin (document);
  if (self->folder == NULL || qf_grid_folder_find (self->folder, origin->file) == NULL)
    g_clear_object (&self->folder);
  else if (origin->format != QF_FORMAT_DOCUMENT)
    qf_document_set_program (document, qf_document_get_contents (self->own.document)->program);

  replace (self, &self->own, document, claimed);
  qf_session_visit (self, NULL);
}

void
qf_session_open_folder (QfSession *self, QfGridFolder *folder, QfDocument *document)
{
  g_return_if_fail (QF_IS_GRID_FOLDER (folder) && QF_IS_DOCUMENT (document));

  g_set_object (&self->folder, folder);
  replace (self, &self->own, document, NULL);
  qf_session_visit (self, NULL);
}

void
qf_session_visit (QfSession *self, QfDocument *document)
{
  g_return_if_fail (QF_IS_SESSION (self));

  replace (self, &self->visited, document, NULL);
  qf_controller_set_document (self->controller, qf_session_get_document (self));
}

void
qf_session_close (QfSession *self)
{
  g_return_if_fail (QF_IS_SESSION (self));

  qf_recovery_end (self->own.recovery);
  if (self->visited.recovery != NULL)
    qf_recovery_end (self->visited.recovery);
}

void
qf_session_interrupt (QfSession *self)
{
  g_return_if_fail (QF_IS_SESSION (self));

  qf_recovery_flush (self->own.recovery);
  if (self->visited.recovery != NULL)
    qf_recovery_flush (self->visited.recovery);
}

gboolean
qf_session_is_settled (QfSession *self)
{
  return qf_recovery_is_settled (self->own.recovery) &&
         (self->visited.recovery == NULL || qf_recovery_is_settled (self->visited.recovery));
}
