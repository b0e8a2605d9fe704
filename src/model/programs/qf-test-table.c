#include "qf-test-table.h"

static void
forget_attempts (QfTestRow *row)
{
  g_clear_pointer (&row->attempt, qf_attempt_unref);
  g_clear_pointer (&row->sanitized, qf_attempt_unref);
}

static void
free_row (gpointer data)
{
  g_autofree QfTestRow *row = data;

  qf_test_case_unref (row->test);
  forget_attempts (row);
}

GPtrArray *
qf_test_table_new (void)
{
  return g_ptr_array_new_with_free_func (free_row);
}

static QfTestRow *
get_row (GPtrArray *self, guint index)
{
  return self->pdata[index];
}

QfTestRow *
qf_test_table_find (GPtrArray *self, const QfProblem *problem)
{
  for (guint i = 0; i < self->len; i++)
    if (get_row (self, i)->file == NULL &&
        qf_problem_equal (get_row (self, i)->test->problem, problem))
      return get_row (self, i);
  return NULL;
}

QfTestRow *
qf_test_table_add (GPtrArray *self, QfRowKind kind, const QfTestCase *test)
{
  QfTestRow *row = qf_test_table_find (self, test->problem);
  gboolean has_grid = self->len > 0 && get_row (self, 0)->kind == QF_ROW_GRID;

  if (row != NULL)
    return row;

  if (kind == QF_ROW_GRID && has_grid)
    {
      row = get_row (self, 0);
      qf_test_case_unref (row->test);
      forget_attempts (row);
    }
  else
    {
      row = g_new0 (QfTestRow, 1);
      g_ptr_array_insert (self, kind == QF_ROW_FIXED ? -1 : has_grid, row);
    }
  *row = (QfTestRow){ kind, qf_test_case_ref (test) };
  return row;
}

void
qf_test_table_add_folder (GPtrArray *self, QfGridFolder *folder)
{
  for (guint i = 0, at = 0; i < qf_grid_folder_get_n_files (folder); i++, at++)
    {
      const QfGridFile *file = qf_grid_folder_get_file (folder, i);
      QfTestRow row = { QF_ROW_FILE, .file = file };

      while (at < self->len && get_row (self, at)->file == NULL)
        at++;
      if (at < self->len && get_row (self, at)->file == file)
        continue;

      row.test = qf_test_case_new_for_file (file->name, file->file, NULL);
      g_ptr_array_insert (self, (int) at, g_memdup2 (&row, sizeof row));
    }
}

QfTestRow *
qf_test_table_find_file (GPtrArray *self, GFile *file)
{
  for (guint i = 0; file != NULL && i < self->len; i++)
    if (get_row (self, i)->file != NULL && g_file_equal (get_row (self, i)->file->file, file))
      return get_row (self, i);
  return NULL;
}

guint
qf_test_table_count_tests (GPtrArray *self, const QfPuzzle *puzzle)
{
  guint count = 0;

  for (guint i = 0; i < self->len; i++)
    {
      const QfTestRow *row = get_row (self, i);

      count += row->file == NULL || row->attempt != NULL || row->file->summary == NULL ||
               row->file->summary->puzzle == puzzle;
    }
  return count;
}

static gboolean
has_failed (const QfTestRow *row)
{
  return row->attempt != NULL && row->attempt->fault != QF_FAULT_NONE;
}

void
qf_test_table_plan (GPtrArray *self, const QfTestRow *first, GPtrArray *tests)
{
  for (int turn = 0; turn < 3; turn++)
    for (guint i = 0; i < self->len; i++)
      {
        const QfTestRow *row = get_row (self, i);
        gboolean is_suspect =
            row->kind < QF_ROW_FIXED || has_failed (row) || row->sanitized != NULL;

        if (turn == (row == first ? 0 : is_suspect ? 1 : 2))
          g_ptr_array_add (tests, qf_test_case_ref (row->test));
      }
}

void
qf_test_table_forget_attempts (GPtrArray *self)
{
  for (guint i = 0; i < self->len; i++)
    forget_attempts (get_row (self, i));
}

QfScore
qf_test_table_get_score (GPtrArray *self)
{
  QfScore score = { 0 };

  for (guint i = 0; i < self->len; i++)
    if (get_row (self, i)->attempt != NULL)
      qf_score_add (&score, get_row (self, i)->attempt);
  return score;
}

guint
qf_test_table_count_sanitized (GPtrArray *self)
{
  guint count = 0;

  for (guint i = 0; i < self->len; i++)
    count += get_row (self, i)->sanitized != NULL;
  return count;
}

gboolean
qf_test_row_is_wrong (const QfTestRow *row)
{
  if (row->attempt != NULL)
    return qf_test_row_get_interest (row) > 0;
  return row->file != NULL && row->file->summary != NULL && row->file->summary->n_wrong > 0;
}

int
qf_test_row_get_interest (const QfTestRow *row)
{
  if (row == NULL)
    return -1;
  if (row->sanitized != NULL)
    return 2;
  return !has_failed (row) ? 0 : row->attempt->diagnostic.line == 0 ? 1 : 2;
}

QfAnswerSource *
qf_answer_source_new_for_attempt (const char *name, const QfAttempt *attempt)
{
  g_return_val_if_fail (name != NULL && attempt != NULL, NULL);

  if (attempt->fault == QF_FAULT_NONE || attempt->fault == QF_FAULT_WRONG_ANSWER)
    return qf_answer_source_new_output (name, attempt->run->output);
  return qf_answer_source_new_failure (name, attempt->summary, attempt->sentence);
}
