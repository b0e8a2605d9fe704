#include "qf-answer-source.h"

#include "qf-input.h"
#include "qf-read-answer.h"
#include "qf-transform.h"

/* How far to read past the longest valid answer, so that the parser sees that a text is too long.
 */
#define EXCESS_BYTES ((gsize) 1 << 20)

static QfAnswerSource *
source_new (QfAnswerSource parts)
{
  static int last_id;
  QfAnswerSource *self = g_atomic_rc_box_dup (sizeof parts, &parts);

  if (self->id == 0)
    self->id = g_atomic_int_add (&last_id, 1) + 1;
  self->name = g_strstrip (g_utf8_make_valid (parts.name, -1));
  self->path = g_strdup (parts.path);
  qf_grid_ref (self->cells);
  if (self->text != NULL)
    g_bytes_ref (self->text);
  if (self->file != NULL)
    g_object_ref (self->file);
  return self;
}

QfAnswerSource *
qf_answer_source_new_drawn (const char *name, const QfGrid *cells)
{
  return source_new (
      (QfAnswerSource){ 0, QF_ANSWER_DRAWN, (char *) name, .cells = (QfGrid *) cells });
}

QfAnswerSource *
qf_answer_source_new_pasted (const char *name, GBytes *text)
{
  return source_new ((QfAnswerSource){ 0, QF_ANSWER_PASTED, (char *) name, .text = text });
}

QfAnswerSource *
qf_answer_source_new_from_file (const char *name, GFile *file, GBytes *text)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : NULL;

  return source_new ((QfAnswerSource){ 0, QF_ANSWER_FROM_FILE, (char *) name, .text = text,
                                       .path = path, .file = file });
}

QfAnswerSource *
qf_answer_source_new_stored (const char *name, const char *path, GBytes *text)
{
  return source_new ((QfAnswerSource){ 0, QF_ANSWER_FROM_FILE, (char *) name, .text = text,
                                       .path = (char *) path });
}

QfAnswerSource *
qf_answer_source_new_output (const char *name, GBytes *text)
{
  return source_new ((QfAnswerSource){ 0, QF_ANSWER_FROM_PROGRAM, (char *) name, .text = text });
}

QfAnswerSource *
qf_answer_source_new_failure (const char *name, const char *summary, const char *sentence)
{
  QfAnswerSource *self = qf_answer_source_new_output (name, NULL);

  self->failure = qf_verdict_new (QF_VERDICT_MALFORMED, g_utf8_make_valid (summary, -1),
                                  g_utf8_make_valid (sentence, -1));
  return self;
}

QfAnswerSource *
qf_answer_source_with_cells (const QfAnswerSource *self, const QfGrid *cells)
{
  return source_new (
      (QfAnswerSource){ self->id, self->kind, self->name, .cells = (QfGrid *) cells });
}

QfAnswerSource *
qf_answer_source_with_text (const QfAnswerSource *self, GBytes *text)
{
  return source_new ((QfAnswerSource){ self->id, self->kind, self->name, .text = text,
                                       .path = self->path, .file = self->file });
}

QfAnswerSource *
qf_answer_source_with_name (const QfAnswerSource *self, const char *name)
{
  QfAnswerSource parts = *self;

  g_return_val_if_fail (self->failure == NULL, NULL);

  parts.name = (char *) name;
  return source_new (parts);
}

QfAnswerSource *
qf_answer_source_with_path (const QfAnswerSource *self, const char *path)
{
  return source_new ((QfAnswerSource){ self->id, self->kind, self->name, .text = self->text,
                                       .path = (char *) path });
}

QfAnswerSource *
qf_answer_source_with_file_followed (const QfAnswerSource *self)
{
  g_autoptr (GFile) file = NULL;

  g_return_val_if_fail (self->path != NULL, NULL);

  file = g_file_new_for_path (self->path);
  return source_new ((QfAnswerSource){ self->id, self->kind, self->name, .text = self->text,
                                       .path = self->path, .file = file });
}

QfAnswerSource *
qf_answer_source_ref (const QfAnswerSource *self)
{
  return g_atomic_rc_box_acquire ((QfAnswerSource *) self);
}

static void
source_clear (gpointer data)
{
  QfAnswerSource *self = data;

  g_free (self->name);
  g_free (self->path);
  qf_grid_unref (self->cells);
  g_clear_pointer (&self->text, g_bytes_unref);
  g_clear_pointer (&self->failure, qf_verdict_unref);
  g_clear_object (&self->file);
}

void
qf_answer_source_unref (QfAnswerSource *self)
{
  g_atomic_rc_box_release_full (self, source_clear);
}

GPtrArray *
qf_answer_sources_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) qf_answer_source_unref);
}

static QfAnswer *
read_drawing (const QfGrid *drawn, const QfProblem *problem)
{
  g_autoptr (QfGrid) holes = qf_problem_dup_answer_holes (problem);
  g_autoptr (QfGrid) sized = qf_size_equal (qf_grid_get_size (drawn), problem->size)
                                 ? qf_grid_ref (drawn)
                                 : qf_grid_resize (drawn, problem->size, QF_FIT_PAD);
  g_autoptr (QfGrid) clamped = qf_grid_clamp (sized, problem->states.count - 1);
  g_autoptr (QfGrid) cells =
      holes != NULL ? qf_grid_combine (clamped, QF_GRID_AND_NOT, holes) : qf_grid_ref (clamped);

  return qf_answer_new_for_cells (cells);
}

QfAnswer *
qf_answer_source_read (const QfAnswerSource *self, const QfProblem *problem)
{
  if (self->cells != NULL)
    return read_drawing (self->cells, problem);
  if (self->text != NULL)
    return qf_read_answer_bytes (self->text, problem);
  return qf_answer_new (QF_ANSWER_MALFORMED);
}

GBytes *
qf_read_answer_text (GInputStream *stream, const QfProblem *problem, QfControl *control,
                     GError **error)
{
  return qf_read_at_most (stream, qf_answer_max_bytes (problem) + EXCESS_BYTES, control, error);
}

GBytes *
qf_load_answer_text (GFile *file, const QfProblem *problem, QfControl *control, GError **error)
{
  g_autoptr (GFileInputStream) stream =
      g_file_read (file, qf_control_get_cancellable (control), error);

  return stream != NULL ? qf_read_answer_text (G_INPUT_STREAM (stream), problem, control, error)
                        : NULL;
}

QfAnswerSource *
qf_answer_source_load (GFile *file, const QfProblem *problem, QfControl *control, GError **error)
{
  g_autoptr (GBytes) text = qf_load_answer_text (file, problem, control, error);
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename);

  if (text == NULL)
    return NULL;
  /* A second read of a pipe would block, or replace the answer with empty text. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    return qf_answer_source_new_pasted (name, text);
  return qf_answer_source_new_from_file (name, file, text);
}
