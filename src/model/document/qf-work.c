#include "qf-work.h"

#include <glib/gi18n-lib.h>

#include "qf-signals.h"

struct _QfWork
{
  GObject parent_instance;

  QfDocument *document;
  QfSource *source;
  QfSource *untitled;
  QfProblem *saved; /* what the source holds; NULL if it holds nothing like the document */
  gboolean modified;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfWork, qf_work, G_TYPE_OBJECT)

static void
qf_work_finalize (GObject *object)
{
  QfWork *self = QF_WORK (object);

  g_object_unref (self->document);
  qf_source_unref (self->source);
  qf_source_unref (self->untitled);
  g_clear_pointer (&self->saved, qf_problem_unref);

  G_OBJECT_CLASS (qf_work_parent_class)->finalize (object);
}

static void
qf_work_class_init (QfWorkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_work_finalize;
  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_WORK);
}

static void
qf_work_init (QfWork *self)
{
  self->untitled = qf_source_new (_ ("Untitled"), NULL);
}

static gboolean
source_holds (QfWork *self, const QfProblem *problem)
{
  gboolean names_puzzle = self->source->file != NULL && self->source->format == QF_FORMAT_TEXT;

  if (self->saved == NULL)
    return FALSE;
  if (names_puzzle)
    return qf_problem_equal (problem, self->saved);

  /* Trying an example or a picture as the other puzzle is nothing to save. */
  return qf_grid_equal (problem->cells, self->saved->cells) &&
         qf_rules_equal (&problem->rules, &self->saved->rules);
}

static void
update (QfWork *self)
{
  self->modified = !source_holds (self, qf_work_get_problem (self));
  g_signal_emit (self, changed_signal, 0);
}

QfWork *
qf_work_new (const QfProblem *problem, const QfSource *source)
{
  QfWork *self = g_object_new (QF_TYPE_WORK, NULL);

  self->document = qf_document_new (problem);
  self->source = qf_source_ref (source);
  self->saved = qf_problem_ref (problem);
  qf_follow (self, self->document, "notify::problem", update);
  return self;
}

QfDocument *
qf_work_get_document (QfWork *self)
{
  return self->document;
}

const QfProblem *
qf_work_get_problem (QfWork *self)
{
  return qf_document_get_problem (self->document);
}

/* An example that has given way to another grid, such as a pasted sample, gives up its name. */
static gboolean
is_replaced (QfWork *self)
{
  const QfProblem *now = qf_work_get_problem (self);

  return self->modified && self->source->file == NULL && self->saved != NULL &&
         (now->puzzle != self->saved->puzzle || !qf_size_equal (now->size, self->saved->size));
}

const QfSource *
qf_work_get_source (QfWork *self)
{
  return is_replaced (self) ? self->untitled : self->source;
}

static void
set_source (QfWork *self, const QfProblem *saved, const QfSource *source)
{
  QfSource *old_source = self->source;
  QfProblem *old_saved = self->saved;

  self->source = qf_source_ref (source);
  self->saved = saved != NULL ? qf_problem_ref (saved) : NULL;
  qf_source_unref (old_source);
  g_clear_pointer (&old_saved, qf_problem_unref);
}

void
qf_work_reset (QfWork *self, const QfProblem *problem, const QfSource *source, gboolean unsaved)
{
  set_source (self, unsaved ? NULL : problem, source);
  qf_document_reset (self->document, problem);
  update (self);
}

void
qf_work_mark_saved (QfWork *self, const QfProblem *problem, const QfSource *source)
{
  set_source (self, problem, source);
  update (self);
}

gboolean
qf_work_is_modified (QfWork *self)
{
  return self->modified;
}
