#include "qf-session.h"

#include "qf-file-follower.h"
#include "qf-signals.h"

/* A document with what attends it. All NULL for none. */
typedef struct
{
  QfDocument *document;
  QfRecovery *recovery;
  QfFileFollower *follower;
} Place;

struct _QfSession
{
  GObject parent_instance;

  Place own, visited;
  QfController *controller;
};

static guint recovery_failed_signal;

G_DEFINE_FINAL_TYPE (QfSession, qf_session, G_TYPE_OBJECT)

static void
place_clear (Place *place)
{
  g_clear_object (&place->follower);
  g_clear_object (&place->recovery);
  g_clear_object (&place->document);
}

static void
recovery_failed_cb (QfSession *self, const GError *error)
{
  g_signal_emit (self, recovery_failed_signal, 0, error);
}

static void
replace (QfSession *self, Place *place, QfDocument *document, QfRecoveryCopy *claimed)
{
  if (place->recovery != NULL)
    qf_recovery_end (place->recovery);
  place_clear (place);
  if (document == NULL)
    return;

  place->document = g_object_ref (document);
  place->recovery = qf_recovery_new (document, claimed);
  place->follower = qf_file_follower_new (document);
  qf_follow (self, place->recovery, "failed", recovery_failed_cb);
}

static void
qf_session_dispose (GObject *object)
{
  QfSession *self = QF_SESSION (object);

  g_clear_object (&self->controller);
  place_clear (&self->visited);
  place_clear (&self->own);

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

void
qf_session_open (QfSession *self, QfDocument *document, QfRecoveryCopy *claimed)
{
  replace (self, &self->own, document, claimed);
  qf_session_visit (self, NULL);
}

void
qf_session_visit (QfSession *self, QfDocument *document)
{
  replace (self, &self->visited, document, NULL);
  qf_controller_set_document (self->controller, qf_session_get_document (self));
}

void
qf_session_close (QfSession *self)
{
  qf_recovery_end (self->own.recovery);
  if (self->visited.recovery != NULL)
    qf_recovery_end (self->visited.recovery);
}

void
qf_session_interrupt (QfSession *self)
{
  qf_recovery_hurry (self->own.recovery);
  if (self->visited.recovery != NULL)
    qf_recovery_hurry (self->visited.recovery);
}

gboolean
qf_session_is_settled (QfSession *self)
{
  return qf_recovery_is_settled (self->own.recovery) &&
         (self->visited.recovery == NULL || qf_recovery_is_settled (self->visited.recovery));
}
