#include "qf-edit-target.h"

struct _QfEditTarget
{
  GObject parent_instance;

  QfDocument *document;
  guint answer;
  QfContents *seen; /* the contents that the edited problem was made from */
  QfProblem *problem;
  guint epoch;
  gboolean writing; /* TRUE while this object is changing the document */
};

static GParamSpec *problem_property;

G_DEFINE_FINAL_TYPE (QfEditTarget, qf_edit_target, G_TYPE_OBJECT)

static void
qf_edit_target_finalize (GObject *object)
{
  QfEditTarget *self = QF_EDIT_TARGET (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->seen, qf_contents_unref);
  g_clear_pointer (&self->problem, qf_problem_unref);

  G_OBJECT_CLASS (qf_edit_target_parent_class)->finalize (object);
}

static void
qf_edit_target_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, QF_EDIT_TARGET (object)->problem);
}

static void
qf_edit_target_class_init (QfEditTargetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = qf_edit_target_finalize;
  object_class->get_property = qf_edit_target_get_property;

  problem_property = g_param_spec_boxed ("problem", NULL, NULL, QF_TYPE_PROBLEM,
                                         G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, problem_property);
}

static void
qf_edit_target_init (QfEditTarget *self)
{
}

QfEditTarget *
qf_edit_target_new (void)
{
  return g_object_new (QF_TYPE_EDIT_TARGET, NULL);
}

static QfProblem *
make_problem (const QfProblem *problem, const QfAnswerSource *drawing)
{
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfGrid) holes = NULL;
  g_autoptr (QfProblem) surface = NULL;

  if (drawing == NULL)
    return qf_problem_ref (problem);

  /* A wired hole has no state, but an answer has a flip count for it. */
  answer = qf_answer_source_read (drawing, problem);
  holes = qf_problem_dup_answer_holes (problem);
  surface = qf_problem_with_holes (problem, holes);
  return qf_problem_with_cells (surface, answer->cells);
}

void
qf_edit_target_select (QfEditTarget *self, QfDocument *document, guint answer)
{
  const QfContents *contents = qf_document_get_contents (document);
  const QfAnswerSource *drawing = qf_contents_find_answer (contents, answer);
  gboolean moved = g_set_object (&self->document, document) || answer != self->answer;

  if (moved || contents->problem != self->seen->problem ||
      drawing != qf_contents_find_answer (self->seen, answer))
    {
      g_clear_pointer (&self->problem, qf_problem_unref);
      self->problem = make_problem (contents->problem, drawing);
      self->epoch += moved || !self->writing;
    }
  self->answer = answer;
  qf_contents_assign (&self->seen, contents);
  /* Clear the flag before notifying: changes made by the handlers do not come from this object. */
  self->writing = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), problem_property);
}

const QfProblem *
qf_edit_target_get_problem (QfEditTarget *self)
{
  return self->problem;
}

guint
qf_edit_target_get_epoch (QfEditTarget *self)
{
  return self->epoch;
}

void
qf_edit_target_draft (QfEditTarget *self, const QfProblem *problem)
{
  const QfAnswerSource *drawing = qf_contents_find_answer (self->seen, self->answer);

  self->writing = TRUE;
  if (drawing == NULL)
    qf_document_draft (self->document, problem);
  else if (!qf_grid_equal (problem->cells, self->problem->cells))
    {
      g_autoptr (QfAnswerSource) draft = qf_answer_source_with_cells (drawing, problem->cells);

      qf_document_draft_answer (self->document, draft);
    }
  self->writing = FALSE;
}

void
qf_edit_target_commit (QfEditTarget *self)
{
  qf_document_commit (self->document);
}

void
qf_edit_target_discard (QfEditTarget *self)
{
  self->writing = TRUE;
  qf_document_discard (self->document);
  self->writing = FALSE;
}

gboolean
qf_edit_target_can_undo (QfEditTarget *self)
{
  return qf_document_can_undo (self->document);
}

gboolean
qf_edit_target_can_redo (QfEditTarget *self)
{
  return qf_document_can_redo (self->document);
}

void
qf_edit_target_undo (QfEditTarget *self)
{
  qf_document_undo (self->document);
}

void
qf_edit_target_redo (QfEditTarget *self)
{
  qf_document_redo (self->document);
}
