#include "qf-open-result.h"

#include <glib/gi18n-lib.h>

QfOpenResult *
qf_open_result_new (QfOpenSource source, const char *name, GFile *file)
{
  QfOpenResult *self = g_atomic_rc_box_new0 (QfOpenResult);

  self->source = source;
  self->origin = qf_origin_new (name, file);
  self->notice = g_string_new (NULL);
  self->answers = qf_answer_sources_new ();
  return self;
}

QfOpenResult *
qf_open_result_ref (const QfOpenResult *self)
{
  return g_atomic_rc_box_acquire ((QfOpenResult *) self);
}

static void
clear (gpointer data)
{
  QfOpenResult *self = data;

  qf_origin_unref (self->origin);
  g_clear_error (&self->error);
  g_clear_pointer (&self->reading, qf_read_result_free);
  g_clear_pointer (&self->contents, qf_contents_unref);
  g_clear_pointer (&self->problem, qf_problem_unref);
  g_string_free (self->notice, TRUE);
  g_clear_pointer (&self->screenshot, qf_screenshot_unref);
  g_ptr_array_unref (self->answers);
  g_clear_pointer (&self->grid_files, g_ptr_array_unref);
  g_clear_object (&self->folder);
  g_clear_object (&self->program);
}

void
qf_open_result_unref (QfOpenResult *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static void add_line (GString *notice, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add_line (GString *notice, const char *format, ...)
{
  va_list arguments;

  if (notice->len > 0)
    g_string_append_c (notice, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (notice, format, arguments);
  va_end (arguments);
}

static QfProblem *
drop_rules (const QfProblem *problem, GString *notice)
{
  add_line (notice, _ ("This grid has the contest’s rules, not those of the last board"));
  return qf_problem_ref (problem);
}

static QfProblem *
apply_rules (const QfProblem *problem, const QfProblem *current, GString *notice)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *rules = NULL;
  QfProblem *kept;

  if (problem->puzzle != current->puzzle)
    return drop_rules (problem, notice);

  kept = qf_problem_refill (current, problem->cells, &error);
  if (kept == NULL)
    {
      /* Translators: %s is a sentence that says why. */
      add_line (notice, _ ("The rules were not kept. %s"), error->message);
      return qf_problem_ref (problem);
    }

  rules = kept->puzzle->describe_rules (kept);
  add_line (notice, _ ("The rules were kept: %s"), rules);
  return kept;
}

QfProblem *
qf_keep_rules (const QfProblem *problem, const QfProblem *current, GString *notice)
{
  if (qf_problem_is_plain (current) || !qf_problem_is_plain (problem))
    return qf_problem_ref (problem);
  return apply_rules (problem, current, notice);
}

/* Like qf_keep_rules(), but a file whose header names its puzzle has that contest's rules. */
static QfProblem *
choose_rules (QfOpenResult *self, const QfProblem *problem, const QfProblem *current)
{
  const QfReadResult *reading = self->reading;
  gboolean has_bare_digits = reading->guessed.n_states > 0;
  /* A grid of digits without a header implies a minimum number of states, and no other rule. */
  gboolean has_own_rules =
      !qf_problem_is_plain (problem) &&
      (!has_bare_digits || problem->holes != NULL || problem->states.count > current->states.count);

  if (self->source == QF_SOURCE_TABLE || qf_problem_is_plain (current) || has_own_rules)
    return qf_problem_ref (problem);
  if (self->source == QF_SOURCE_CLIPBOARD || reading->puzzle == NULL ||
      (has_bare_digits && !reading->has_header))
    return apply_rules (problem, current, self->notice);
  return drop_rules (problem, self->notice);
}

static void
describe_guesses (QfOpenResult *self, const QfProblem *problem, const QfProblem *current)
{
  const QfReadResult *reading = self->reading;

  if (reading->format == QF_FORMAT_TEXT && !reading->has_header)
    {
      /* Translators: rows, columns and the name of a puzzle. */
      add_line (self->notice, _ ("There was no header, so the grid was read as %d × %d for %s"),
                problem->size.rows, problem->size.columns, problem->puzzle->name);
      if (problem->holes != NULL)
        add_line (self->notice, _ ("Each “-” was read as a hole"));
    }
  if (reading->made_board)
    add_line (self->notice, _ ("The grid was read as a square Lights Out board"));
  if (reading->guessed.n_states > current->states.count)
    add_line (self->notice, _ ("Its tiles were given %d states; change that under Rules"),
              problem->states.count);
}

/* Returns NULL if the user has choices to make first. */
static QfProblem *
make_problem (QfReadResult *reading, const QfPuzzle *puzzle)
{
  if (reading->may_be_board &&
      (puzzle == &qf_fliptile || !qf_slikar.check_size (qf_grid_get_size (reading->cells), NULL)))
    qf_read_result_make_board (reading);
  if (reading->photo != NULL || !qf_notation_is_counting (&reading->guessed))
    return NULL;
  return qf_read_result_to_problem (reading, puzzle, NULL);
}

void
qf_open_result_interpret (QfOpenResult *self, const QfProblem *current)
{
  g_autoptr (QfProblem) problem = NULL;

  self->kind = QF_OPEN_DOCUMENT;
  if (self->reading->contents != NULL)
    {
      self->contents = qf_contents_ref (self->reading->contents);
      self->problem = qf_problem_ref (self->contents->problem);
      return;
    }

  problem = make_problem (self->reading, current->puzzle);
  if (problem == NULL)
    {
      self->kind = QF_OPEN_IMPORT;
      return;
    }

  describe_guesses (self, problem, current);
  self->contents = qf_contents_new (problem);
  self->problem = choose_rules (self, problem, current);
}

gboolean
qf_open_result_is_pasted_cells (const QfOpenResult *self)
{
  const QfReadResult *reading = self->reading;

  return self->source == QF_SOURCE_CLIPBOARD && reading != NULL && reading->puzzle == NULL &&
         reading->photo == NULL && reading->guessed.n_states == 0;
}

QfDocument *
qf_open_result_make_document (const QfOpenResult *self)
{
  QfDocument *document;

  if (self->contents == NULL)
    return qf_document_new_blank (qf_puzzles[0]);

  /* Pasted contents exist nowhere else, so they need saving. */
  document = self->source == QF_SOURCE_CLIPBOARD
                 ? qf_document_new_unsaved (self->contents, self->origin)
                 : qf_document_new_saved (self->contents, self->origin);
  /* Applying the kept rules is a separate undo step, so that Undo shows the file as it is. */
  qf_document_edit (document, self->problem);
  return document;
}
