#include "qf-document.h"

#include "qf-history.h"
#include "qf-signals.h"

struct _QfDocument
{
  GObject parent_instance;

  QfProblem *problem;
  QfProblem *committed; /* where the history stands; not the problem while there is a draft */
  QfHistory *history;
};

enum
{
  PROP_PROBLEM = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint reset_signal;

G_DEFINE_FINAL_TYPE (QfDocument, qf_document, G_TYPE_OBJECT)

static void
qf_document_finalize (GObject *object)
{
  QfDocument *self = QF_DOCUMENT (object);

  qf_problem_unref (self->problem);
  qf_problem_unref (self->committed);
  qf_history_free (self->history);

  G_OBJECT_CLASS (qf_document_parent_class)->finalize (object);
}

static void
qf_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QfDocument *self = QF_DOCUMENT (object);

  switch (id)
    {
    case PROP_PROBLEM:
      g_value_set_boxed (value, self->problem);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, qf_document_get_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, qf_document_get_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
qf_document_class_init (QfDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = qf_document_finalize;
  object_class->get_property = qf_document_get_property;

  properties[PROP_PROBLEM] = g_param_spec_boxed ("problem", NULL, NULL, QF_TYPE_PROBLEM, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  reset_signal = qf_signal_new_plain ("reset", QF_TYPE_DOCUMENT);
}

static void
qf_document_init (QfDocument *self)
{
  self->history = qf_history_new (QF_HISTORY_MAX_BYTES);
}

QfDocument *
qf_document_new (const QfProblem *problem)
{
  QfDocument *self = g_object_new (QF_TYPE_DOCUMENT, NULL);

  self->problem = qf_problem_ref (problem);
  self->committed = qf_problem_ref (problem);
  return self;
}

static void
show (QfDocument *self, const QfProblem *problem)
{
  if (qf_problem_assign (&self->problem, problem))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM]);
}

/* The history has moved to @problem. */
static void
settle (QfDocument *self, const QfProblem *problem)
{
  qf_problem_assign (&self->committed, problem);
  show (self, problem);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
}

void
qf_document_reset (QfDocument *self, const QfProblem *problem)
{
  qf_history_free (self->history);
  self->history = qf_history_new (QF_HISTORY_MAX_BYTES);
  settle (self, problem);
  g_signal_emit (self, reset_signal, 0);
}

const QfProblem *
qf_document_get_problem (QfDocument *self)
{
  return self->problem;
}

static void
record (QfDocument *self, const QfProblem *problem)
{
  qf_history_record (self->history, self->committed, problem);
  settle (self, problem);
}

void
qf_document_edit (QfDocument *self, const QfProblem *problem)
{
  qf_document_commit (self);
  if (!qf_problem_equal (problem, self->problem))
    record (self, problem);
}

void
qf_document_draft (QfDocument *self, const QfProblem *problem)
{
  if (!qf_problem_equal (problem, self->problem))
    show (self, problem);
}

void
qf_document_commit (QfDocument *self)
{
  if (!qf_problem_equal (self->problem, self->committed))
    record (self, self->problem);
}

void
qf_document_discard (QfDocument *self)
{
  qf_document_draft (self, self->committed);
}

gboolean
qf_document_get_can_undo (QfDocument *self)
{
  return qf_history_can_undo (self->history);
}

gboolean
qf_document_get_can_redo (QfDocument *self)
{
  return qf_history_can_redo (self->history);
}

void
qf_document_undo (QfDocument *self)
{
  qf_document_commit (self);
  if (qf_history_can_undo (self->history))
    {
      g_autoptr (QfProblem) problem = qf_history_undo (self->history, self->committed);

      settle (self, problem);
    }
}

void
qf_document_redo (QfDocument *self)
{
  qf_document_commit (self);
  if (qf_history_can_redo (self->history))
    {
      g_autoptr (QfProblem) problem = qf_history_redo (self->history, self->committed);

      settle (self, problem);
    }
}

guint
qf_document_get_depth (QfDocument *self)
{
  return qf_history_get_depth (self->history);
}
