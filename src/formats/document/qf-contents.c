#include "qf-contents.h"

#include <glib/gi18n-lib.h>

G_DEFINE_BOXED_TYPE (QfContents, qf_contents, qf_contents_ref, qf_contents_unref)

gboolean
qf_view_options_equal (const QfViewOptions *a, const QfViewOptions *b)
{
  return a->shown == b->shown && a->reference == b->reference && a->best_index == b->best_index &&
         a->step == b->step && a->asks_why == b->asks_why;
}

gboolean
qf_view_options_allow_reference (const QfViewOptions *self, guint reference)
{
  return reference != self->shown || self->best_index > 0;
}

static gboolean
has_answer (const QfContents *self, guint id)
{
  return id == QF_OWN_ANSWER || qf_contents_find_answer (self, id) != NULL;
}

static QfContents *
contents_new (QfContents parts)
{
  QfContents *self = g_atomic_rc_box_dup (sizeof parts, &parts);
  QfViewOptions *view_options = &self->view_options;

  qf_problem_ref (self->problem);
  g_ptr_array_ref (self->answers);
  self->program = qf_program_setup_copy (self->program);

  if (!has_answer (self, view_options->shown))
    *view_options = (QfViewOptions){ QF_OWN_ANSWER, view_options->reference, 0, QF_STEP_NONE };
  if (view_options->shown != QF_OWN_ANSWER)
    view_options->best_index = 0;
  if (!has_answer (self, view_options->reference) ||
      !qf_view_options_allow_reference (view_options, view_options->reference))
    view_options->reference = QF_NO_ANSWER;

  self->first_row = view_options->step != QF_STEP_NONE ? qf_grid_ref (self->first_row) : NULL;
  qf_grid_ref (self->best_found);
  return self;
}

QfContents *
qf_contents_new (const QfProblem *problem)
{
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();

  return contents_new ((QfContents){ problem, answers, QF_VIEW_OPTIONS_SHOWING (QF_OWN_ANSWER) });
}

QfContents *
qf_contents_ref (const QfContents *self)
{
  return g_atomic_rc_box_acquire ((QfContents *) self);
}

static void
contents_clear (gpointer data)
{
  QfContents *self = data;

  qf_problem_unref ((QfProblem *) self->problem);
  g_ptr_array_unref (self->answers);
  qf_program_setup_free ((QfProgramSetup *) self->program);
  qf_grid_unref ((QfGrid *) self->first_row);
  qf_grid_unref ((QfGrid *) self->best_found);
}

void
qf_contents_unref (QfContents *self)
{
  g_atomic_rc_box_release_full (self, contents_clear);
}

gboolean
qf_contents_assign (QfContents **slot, const QfContents *contents)
{
  g_autoptr (QfContents) old = *slot;

  *slot = contents != NULL ? qf_contents_ref (contents) : NULL;
  return old != contents;
}

QfContents *
qf_contents_around (const QfContents *self, const QfProblem *problem)
{
  QfContents parts = *self;

  parts.problem = problem;
  return contents_new (parts);
}

gboolean
qf_contents_same_around (const QfContents *a, const QfContents *b)
{
  return a->answers == b->answers && qf_view_options_equal (&a->view_options, &b->view_options) &&
         qf_program_setup_equal (a->program, b->program) && a->first_row == b->first_row &&
         a->best_found == b->best_found;
}

QfContents *
qf_contents_with_problem (const QfContents *self, const QfProblem *problem)
{
  /* A program's output must not be judged against an input that the program was not run on. */
  g_autoptr (QfContents) rest = qf_contents_without_output (self);
  QfContents parts = *rest;

  parts.problem = problem;
  parts.view_options = QF_VIEW_OPTIONS_SHOWING (rest->view_options.shown);
  parts.best_found = NULL;
  return contents_new (parts);
}

QfContents *
qf_contents_with_view_options (const QfContents *self, QfViewOptions view_options)
{
  QfContents parts = *self;

  if (view_options.shown != self->view_options.shown)
    parts.first_row = NULL;
  parts.view_options = view_options;
  return contents_new (parts);
}

QfContents *
qf_contents_with_answers (const QfContents *self, GPtrArray *answers)
{
  QfContents parts = *self;

  parts.answers = answers;
  return contents_new (parts);
}

QfContents *
qf_contents_with_program (const QfContents *self, const QfProgramSetup *program)
{
  QfContents parts = *self;

  parts.program = program;
  return contents_new (parts);
}

QfContents *
qf_contents_with_first_row (const QfContents *self, const QfGrid *first_row)
{
  QfContents parts = *self;

  parts.first_row = first_row;
  return contents_new (parts);
}

QfContents *
qf_contents_with_best_found (const QfContents *self, const QfGrid *best_found)
{
  QfContents parts = *self;

  parts.best_found = best_found;
  return contents_new (parts);
}

static gboolean
takes_place_of (const QfAnswerSource *new, const QfAnswerSource *old)
{
  return (new->kind == QF_ANSWER_FROM_PROGRAM && old->kind == QF_ANSWER_FROM_PROGRAM) ||
         (new->path != NULL &&g_strcmp0 (new->path, old->path) == 0) ||
         (new->file != NULL && old->file != NULL &&g_file_equal (new->file, old->file));
}

QfContents *
qf_contents_with_answer (const QfContents *self, const QfAnswerSource *answer)
{
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();
  /* Two answers of a saved document may have the same path, so match by id first. */
  const QfAnswerSource *same = qf_contents_find_answer (self, answer->id);
  gboolean placed = FALSE;

  for (guint i = 0; i < self->answers->len; i++)
    {
      const QfAnswerSource *old = self->answers->pdata[i];
      gboolean replaces = same != NULL ? old == same : !placed && takes_place_of (answer, old);

      g_ptr_array_add (answers, qf_answer_source_ref (replaces ? answer : old));
      placed |= replaces;
    }
  if (!placed)
    g_ptr_array_add (answers, qf_answer_source_ref (answer));
  return qf_contents_with_answers (self, answers);
}

QfContents *
qf_contents_without_answer (const QfContents *self, guint id)
{
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();

  for (guint i = 0; i < self->answers->len; i++)
    {
      const QfAnswerSource *answer = self->answers->pdata[i];

      if (answer->id != id)
        g_ptr_array_add (answers, qf_answer_source_ref (answer));
    }
  return qf_contents_with_answers (self, answers);
}

/* There are several outputs when the outputs of a whole class of pupils are shown. */
QfContents *
qf_contents_without_output (const QfContents *self)
{
  const QfAnswerSource *output = qf_contents_find_output (self);
  g_autoptr (QfContents) rest =
      output != NULL ? qf_contents_without_answer (self, output->id) : NULL;

  return rest != NULL ? qf_contents_without_output (rest) : qf_contents_ref (self);
}

const QfAnswerSource *
qf_contents_find_answer (const QfContents *self, guint id)
{
  for (guint i = 0; i < self->answers->len; i++)
    if (((const QfAnswerSource *) self->answers->pdata[i])->id == id)
      return self->answers->pdata[i];
  return NULL;
}

const QfAnswerSource *
qf_contents_find_output (const QfContents *self)
{
  for (guint i = 0; i < self->answers->len; i++)
    if (((const QfAnswerSource *) self->answers->pdata[i])->kind == QF_ANSWER_FROM_PROGRAM)
      return self->answers->pdata[i];
  return NULL;
}

const char *
qf_contents_get_answer_name (const QfContents *self, guint id)
{
  return id == QF_OWN_ANSWER ? _ (self->problem->puzzle->best_title)
                             : qf_contents_find_answer (self, id)->name;
}

static gboolean
has_name (gconstpointer answer, gconstpointer name)
{
  return g_str_equal (((const QfAnswerSource *) answer)->name, name);
}

char *
qf_contents_make_answer_name (const QfContents *self, const char *name)
{
  char *unique = g_strdup (name);

  for (int n = 2; g_ptr_array_find_with_equal_func (self->answers, unique, has_name, NULL); n++)
    {
      g_free (unique);
      /* Translators: the name of an answer, and a number that tells it from others of that name. */
      unique = g_strdup_printf (C_ ("numbered name", "%s %d"), name, n);
    }
  return unique;
}

static gboolean
path_ends_with (const char *path, const char *tail)
{
  return g_str_has_suffix (path, tail) && strlen (path) > strlen (tail) &&
         path[strlen (path) - strlen (tail) - 1] == G_DIR_SEPARATOR;
}

/* Returns the shortest suffix of @path that includes @tail and is not a suffix of a different path
 * in @paths. */
static const char *
lengthen_until_distinct (const char *path, const char *tail, GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    while (tail > path + 1 && !g_str_equal (paths->pdata[i], path) &&
           path_ends_with (paths->pdata[i], tail))
      do
        tail--;
      while (tail > path && tail[-1] != G_DIR_SEPARATOR);
  return tail;
}

QfContents *
qf_contents_with_distinct_names (const QfContents *self)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();

  for (guint i = 0; i < self->answers->len; i++)
    {
      const QfAnswerSource *answer = self->answers->pdata[i];

      g_ptr_array_add (paths, g_filename_display_name (answer->path != NULL ? answer->path : ""));
    }
  for (guint i = 0; i < self->answers->len; i++)
    {
      const QfAnswerSource *answer = self->answers->pdata[i];
      const char *path = paths->pdata[i];
      const char *name = answer->name;

      if (path_ends_with (path, name))
        name = lengthen_until_distinct (path, path + strlen (path) - strlen (name), paths);
      g_ptr_array_add (answers, g_str_equal (name, answer->name)
                                    ? qf_answer_source_ref (answer)
                                    : qf_answer_source_with_name (answer, name));
    }
  return qf_contents_with_answers (self, answers);
}

static gboolean
has_all_answers_of (const QfContents *self, const QfContents *other)
{
  for (guint i = 0; i < other->answers->len; i++)
    {
      const QfAnswerSource *wanted = other->answers->pdata[i];
      const QfAnswerSource *found = qf_contents_find_answer (self, wanted->id);

      if (wanted->kind != QF_ANSWER_FROM_PROGRAM &&
          (found == NULL || !qf_grid_equal (found->cells, wanted->cells) ||
           !g_str_equal (found->name, wanted->name)))
        return FALSE;
    }
  return TRUE;
}

gboolean
qf_contents_same_answers (const QfContents *a, const QfContents *b)
{
  return a->answers == b->answers || (has_all_answers_of (a, b) && has_all_answers_of (b, a));
}
