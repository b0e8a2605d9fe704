#include "qf-document.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-history.h"

struct _QfDocument
{
  GObject parent_instance;

  QfContents *contents;
  QfContents *committed; /* the contents without any draft */
  QfHistory *history;

  QfOrigin *origin;
  QfOrigin *untitled;
  QfContents *saved; /* the last saved contents; NULL if they were never saved */
  gboolean modified;
  gboolean is_test;
  gboolean best_was_asked_for;
};

enum
{
  PROP_CONTENTS = 1,
  PROP_ORIGIN,
  PROP_MODIFIED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (QfDocument, qf_document, G_TYPE_OBJECT)

static gboolean
problem_is_saved (QfDocument *self)
{
  const QfProblem *problem = self->contents->problem;
  const QfProblem *saved = self->saved->problem;

  if (qf_problem_equal (problem, saved))
    return TRUE;

  /* Switching the puzzle is not an unsaved change if the file does not store the puzzle. */
  return !qf_origin_names_puzzle (self->origin) && qf_problem_is_plain (problem) &&
         qf_problem_is_plain (saved) && qf_grid_equal (problem->cells, saved->cells);
}

/* A .quadflip file stores the text of linked answer files too, so that it opens even if they are
 * deleted. */
static gboolean
texts_are_saved (QfDocument *self)
{
  GPtrArray *answers = self->contents->answers;

  for (guint i = 0; self->origin->format == QF_FORMAT_DOCUMENT && i < answers->len; i++)
    {
      const QfAnswerSource *answer = answers->pdata[i];
      const QfAnswerSource *saved = qf_contents_find_answer (self->saved, answer->id);

      if (answer->file != NULL && answer->text != saved->text &&
          !g_bytes_equal (answer->text, saved->text))
        return FALSE;
    }
  return TRUE;
}

/* Only a .quadflip file stores the program. For other files, a changed program is not counted as
 * unsaved. */
static gboolean
program_is_saved (QfDocument *self)
{
  return self->origin->format != QF_FORMAT_DOCUMENT ||
         qf_program_setup_equal (self->contents->program, self->saved->program);
}

static gboolean
best_is_saved (QfDocument *self)
{
  return self->origin->format != QF_FORMAT_DOCUMENT || !self->best_was_asked_for ||
         self->contents->best_found == NULL ||
         self->contents->best_found == self->saved->best_found;
}

/* TRUE if @answer would be lost by saving the document as a plain grid. */
static gboolean
needs_saving (const QfAnswerSource *answer)
{
  return answer->kind != QF_ANSWER_FROM_PROGRAM && answer->file == NULL;
}

static gboolean
answers_are_saved (QfDocument *self)
{
  GPtrArray *answers = self->contents->answers;

  if (self->origin->format == QF_FORMAT_DOCUMENT)
    return qf_contents_same_answers (self->contents, self->saved);

  for (guint i = 0; i < answers->len; i++)
    if (needs_saving (answers->pdata[i]))
      return FALSE;
  return TRUE;
}

static void
update_modified (QfDocument *self)
{
  gboolean modified = self->saved == NULL || !problem_is_saved (self) ||
                      !answers_are_saved (self) || !texts_are_saved (self) ||
                      !program_is_saved (self) || !best_is_saved (self);

  if (modified == self->modified)
    return;

  self->modified = modified;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

/* Property notifications are held back until all fields are consistent. */
static void
set_contents (QfDocument *self, const QfContents *contents)
{
  const QfOrigin *origin = qf_document_get_origin (self);

  g_object_freeze_notify (G_OBJECT (self));
  qf_contents_assign (&self->contents, contents);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONTENTS]);
  update_modified (self);
  if (qf_document_get_origin (self) != origin)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ORIGIN]);
  g_object_thaw_notify (G_OBJECT (self));
}

/* Makes @contents current, after the history has recorded, undone or redone a step. */
static void
settle (QfDocument *self, const QfContents *contents)
{
  qf_contents_assign (&self->committed, contents);
  set_contents (self, contents);
}

static gboolean
same_work (const QfContents *a, const QfContents *b)
{
  return qf_problem_equal (a->problem, b->problem) && qf_contents_same_answers (a, b);
}

static void
record (QfDocument *self, const QfContents *contents)
{
  if (!same_work (contents, self->committed))
    qf_history_record (self->history, self->committed, contents);
  settle (self, contents);
}

/* Takes ownership of @contents, and makes them current without an undo step. */
static void
amend (QfDocument *self, QfContents *contents)
{
  if (self->committed == self->contents)
    settle (self, contents);
  else
    set_contents (self, contents);
  qf_contents_unref (contents);
}

static void
qf_document_finalize (GObject *object)
{
  QfDocument *self = QF_DOCUMENT (object);

  qf_contents_unref (self->contents);
  qf_contents_unref (self->committed);
  qf_history_free (self->history);
  qf_origin_unref (self->origin);
  qf_origin_unref (self->untitled);
  g_clear_pointer (&self->saved, qf_contents_unref);

  G_OBJECT_CLASS (qf_document_parent_class)->finalize (object);
}

static void
qf_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  QfDocument *self = QF_DOCUMENT (object);

  switch (id)
    {
    case PROP_CONTENTS:
      g_value_set_boxed (value, self->contents);
      break;
    case PROP_ORIGIN:
      g_value_set_boxed (value, qf_document_get_origin (self));
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, self->modified);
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

  properties[PROP_CONTENTS] = g_param_spec_boxed ("contents", NULL, NULL, QF_TYPE_CONTENTS, flags);
  properties[PROP_ORIGIN] = g_param_spec_boxed ("origin", NULL, NULL, QF_TYPE_ORIGIN, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
qf_document_init (QfDocument *self)
{
  self->history = qf_history_new (QF_HISTORY_MAX_BYTES);
  self->untitled = qf_origin_new (_ ("Untitled"), NULL);
  self->modified = TRUE;
}

QfDocument *
qf_document_new_unsaved (const QfContents *contents, const QfOrigin *origin)
{
  QfDocument *self = g_object_new (QF_TYPE_DOCUMENT, NULL);

  self->contents = qf_contents_ref (contents);
  self->committed = qf_contents_ref (contents);
  self->origin = qf_origin_ref (origin);
  return self;
}

QfDocument *
qf_document_new_saved (const QfContents *contents, const QfOrigin *origin)
{
  QfDocument *self = qf_document_new_unsaved (contents, origin);

  qf_document_mark_saved (self, contents, origin);
  return self;
}

QfDocument *
qf_document_new (const QfProblem *problem, const char *name)
{
  g_autoptr (QfContents) contents = qf_contents_new (problem);
  g_autoptr (QfOrigin) origin = qf_origin_new (name != NULL ? name : _ ("Untitled"), NULL);

  return qf_document_new_saved (contents, origin);
}

QfDocument *
qf_document_new_blank (const QfPuzzle *puzzle)
{
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ puzzle->default_side, puzzle->default_side });
  g_autoptr (QfProblem) problem = qf_problem_new (puzzle, cells, NULL, NULL);

  return qf_document_new (problem, NULL);
}

const QfContents *
qf_document_get_contents (QfDocument *self)
{
  return self->contents;
}

const QfProblem *
qf_document_get_problem (QfDocument *self)
{
  return self->contents->problem;
}

void
qf_document_edit (QfDocument *self, const QfProblem *problem)
{
  g_autoptr (QfContents) edited = NULL;

  g_return_if_fail (QF_IS_DOCUMENT (self));

  qf_document_commit (self);
  if (qf_problem_equal (problem, self->contents->problem))
    return;

  edited = qf_contents_with_problem (self->contents, problem);
  record (self, edited);
}

static QfContents *
with_answer_shown (const QfContents *contents, const QfAnswerSource *answer)
{
  g_autoptr (QfContents) added = qf_contents_with_answer (contents, answer);

  return qf_contents_with_view_options (added, QF_VIEW_OPTIONS_SHOWING (answer->id));
}

gboolean
qf_document_add_answers (QfDocument *self, QfAnswerSource *const *answers, guint n_answers,
                         GError **error)
{
  g_autoptr (QfContents) contents = qf_contents_ref (self->contents);
  g_autoptr (QfContents) named = NULL;

  for (guint i = 0; i < n_answers; i++)
    {
      g_autoptr (QfContents) before = contents;

      contents = with_answer_shown (before, answers[i]);
      if (contents->answers->len > QF_MAX_ANSWERS)
        {
          g_set_error (error, QF_ERROR, QF_ERROR_LIMIT,
                       _ ("A document can hold at most %d answers"), QF_MAX_ANSWERS);
          return FALSE;
        }
    }

  qf_document_commit (self);
  named = qf_contents_with_distinct_names (contents);
  record (self, named);
  return TRUE;
}

gboolean
qf_document_add_pasted_answer (QfDocument *self, GBytes *text, GError **error)
{
  g_autofree char *name = qf_contents_make_answer_name (self->contents, _ ("Pasted answer"));
  g_autoptr (QfAnswerSource) answer = qf_answer_source_new_pasted (name, text);

  return qf_document_add_answers (self, &answer, 1, error);
}

void
qf_document_rename_answer (QfDocument *self, guint id, const char *name)
{
  const QfAnswerSource *answer = qf_contents_find_answer (self->contents, id);
  g_autoptr (QfAnswerSource) renamed = NULL;

  if (answer == NULL || answer->failure != NULL)
    return;

  renamed = qf_answer_source_with_name (answer, name);
  if (*renamed->name == '\0')
    return;

  qf_document_commit (self);
  qf_document_draft_answer (self, renamed);
  qf_document_commit (self);
}

void
qf_document_remove_answer (QfDocument *self, guint id)
{
  g_autoptr (QfContents) rest = qf_contents_without_answer (self->contents, id);

  qf_document_commit (self);
  record (self, rest);
}

void
qf_document_draft (QfDocument *self, const QfProblem *problem)
{
  g_autoptr (QfContents) draft = NULL;

  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (qf_problem_equal (problem, self->contents->problem))
    return;

  draft = qf_contents_with_problem (self->contents, problem);
  set_contents (self, draft);
}

void
qf_document_draft_answer (QfDocument *self, const QfAnswerSource *answer)
{
  g_autoptr (QfContents) draft = qf_contents_with_answer (self->contents, answer);

  set_contents (self, draft);
}

void
qf_document_commit (QfDocument *self)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (self->contents != self->committed)
    record (self, self->contents);
}

void
qf_document_discard (QfDocument *self)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (self->contents != self->committed)
    set_contents (self, self->committed);
}

void
qf_document_choose (QfDocument *self, QfViewOptions view_options)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (!qf_view_options_equal (&view_options, &self->contents->view_options))
    amend (self, qf_contents_with_view_options (self->contents, view_options));
}

void
qf_document_show_answer (QfDocument *self, guint id)
{
  QfViewOptions view_options = QF_VIEW_OPTIONS_SHOWING (id);

  view_options.reference = self->contents->view_options.reference;
  if (id != self->contents->view_options.shown)
    qf_document_choose (self, view_options);
}

void
qf_document_compare_with (QfDocument *self, guint reference)
{
  QfViewOptions view_options = self->contents->view_options;

  view_options.reference = reference;
  qf_document_choose (self, view_options);
}

void
qf_document_show_step (QfDocument *self, int step)
{
  QfViewOptions view_options = self->contents->view_options;

  view_options.step = step;
  qf_document_choose (self, view_options);
}

void
qf_document_show_method (QfDocument *self, const QfGrid *first_row)
{
  QfViewOptions view_options = self->contents->view_options;
  g_autoptr (QfContents) stepping = NULL;

  if (self->contents->first_row == NULL)
    view_options.step = 0;
  stepping = qf_contents_with_view_options (self->contents, view_options);
  amend (self, qf_contents_with_first_row (stepping, first_row));
}

void
qf_document_keep_best (QfDocument *self, const QfGrid *cells, gboolean asked_for)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (qf_grid_equal (cells, self->contents->best_found))
    return;

  self->best_was_asked_for = asked_for;
  amend (self, qf_contents_with_best_found (self->contents, cells));
}

void
qf_document_follow_answer (QfDocument *self, guint id)
{
  const QfAnswerSource *stored = qf_contents_find_answer (self->contents, id);
  g_autoptr (QfAnswerSource) followed = NULL;

  if (stored == NULL || stored->path == NULL)
    return;

  followed = qf_answer_source_with_file_followed (stored);
  amend (self, qf_contents_with_answer (self->contents, followed));
}

void
qf_document_update_text (QfDocument *self, guint id, GBytes *text)
{
  const QfAnswerSource *old = qf_contents_find_answer (self->contents, id);
  g_autoptr (QfAnswerSource) new = old != NULL ? qf_answer_source_with_text (old, text) : NULL;

  if (new != NULL)
    amend (self, qf_contents_with_answer (self->contents, new));
}

void
qf_document_show_output (QfDocument *self, const QfAnswerSource *output)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  amend (self, with_answer_shown (self->contents, output));
}

void
qf_document_hide_output (QfDocument *self)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (qf_contents_find_output (self->contents) != NULL)
    amend (self, qf_contents_without_output (self->contents));
}

void
qf_document_set_program (QfDocument *self, const QfProgramSetup *program)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  if (qf_program_setup_equal (program, self->contents->program) &&
      (program == NULL || program->panel_closed == self->contents->program->panel_closed))
    return;

  qf_document_commit (self);
  amend (self, qf_contents_with_program (self->contents, program));
}

void
qf_document_mark_as_test (QfDocument *self)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  self->is_test = TRUE;
}

gboolean
qf_document_is_test (QfDocument *self)
{
  g_return_val_if_fail (QF_IS_DOCUMENT (self), FALSE);

  return self->is_test && self->contents->problem == self->saved->problem &&
         self->origin->file == NULL;
}

gboolean
qf_document_can_undo (QfDocument *self)
{
  return qf_history_can_undo (self->history);
}

gboolean
qf_document_can_redo (QfDocument *self)
{
  return qf_history_can_redo (self->history);
}

void
qf_document_undo (QfDocument *self)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  qf_document_commit (self);
  if (qf_history_can_undo (self->history))
    {
      g_autoptr (QfContents) contents = qf_history_undo (self->history, self->committed);

      settle (self, contents);
    }
}

void
qf_document_redo (QfDocument *self)
{
  g_return_if_fail (QF_IS_DOCUMENT (self));

  qf_document_commit (self);
  if (qf_history_can_redo (self->history))
    {
      g_autoptr (QfContents) contents = qf_history_redo (self->history, self->committed);

      settle (self, contents);
    }
}

guint
qf_document_get_depth (QfDocument *self)
{
  return qf_history_get_depth (self->history);
}

/* TRUE if a document without a file, such as an example, now has another puzzle or size. The
 * document then becomes untitled. */
static gboolean
is_replaced (QfDocument *self)
{
  const QfProblem *now = self->contents->problem;

  return self->modified && self->origin->file == NULL && self->saved != NULL &&
         (now->puzzle != self->saved->problem->puzzle ||
          !qf_size_equal (now->size, self->saved->problem->size));
}

const QfOrigin *
qf_document_get_origin (QfDocument *self)
{
  return is_replaced (self) ? self->untitled : self->origin;
}

gboolean
qf_document_is_modified (QfDocument *self)
{
  return self->modified;
}

GPtrArray *
qf_document_list_left_out (QfDocument *self, QfFormat format)
{
  GPtrArray *answers = self->contents->answers;
  GPtrArray *left_out = qf_answer_sources_new ();

  for (guint i = 0; format != QF_FORMAT_DOCUMENT && i < answers->len; i++)
    {
      const QfAnswerSource *answer = answers->pdata[i];

      if (needs_saving (answer))
        g_ptr_array_add (left_out, qf_answer_source_ref (answer));
    }
  return left_out;
}

void
qf_document_mark_saved (QfDocument *self, const QfContents *contents, const QfOrigin *origin)
{
  QfOrigin *old_origin = self->origin;

  self->origin = qf_origin_ref (origin);
  qf_origin_unref (old_origin);
  qf_contents_assign (&self->saved, contents);
  update_modified (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ORIGIN]);
}

void
qf_document_reload (QfDocument *self, const QfContents *contents, const QfOrigin *origin)
{
  g_autoptr (QfContents) reloaded = NULL;

  g_return_if_fail (QF_IS_DOCUMENT (self));

  qf_document_commit (self);
  reloaded = origin->format == QF_FORMAT_DOCUMENT
                 ? qf_contents_ref (contents)
                 : qf_contents_with_problem (self->contents, contents->problem);

  g_object_freeze_notify (G_OBJECT (self));
  record (self, reloaded);
  qf_document_mark_saved (self, reloaded, origin);
  g_object_thaw_notify (G_OBJECT (self));
}
