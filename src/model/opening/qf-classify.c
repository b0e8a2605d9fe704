#include "qf-classify.h"

#include <glib/gi18n-lib.h>

#include "qf-file-groups.h"
#include "qf-file-names.h"
#include "qf-input.h"
#include "qf-pairs.h"
#include "qf-read-answer.h"

/* How many files of a folder are tried as the first one to show. */
#define MAX_FIRST_FILES 8

QfOpenRequest *
qf_open_request_new (QfOpenSource source)
{
  QfOpenRequest *self = g_new0 (QfOpenRequest, 1);

  self->source = source;
  self->files = qf_files_new ();
  return self;
}

void
qf_open_request_free (QfOpenRequest *self)
{
  g_ptr_array_unref (self->files);
  g_clear_object (&self->stream);
  g_free (self->stream_name);
  g_clear_pointer (&self->current, qf_problem_unref);
  g_free (self);
}

void
qf_open_request_set_document (QfOpenRequest *self, QfDocument *document)
{
  g_return_if_fail (self->current == NULL);

  self->current = qf_problem_ref (qf_document_get_problem (document));
  self->has_grid = qf_document_get_origin (document)->file != NULL ||
                   qf_document_is_modified (document) || !qf_grid_is_blank (self->current->cells);
}

char *
qf_open_request_describe (const QfOpenRequest *self)
{
  g_autoptr (QfOrigin) first = self->files->len > 0 ? qf_origin_new (NULL, self->files->pdata[0])
                                                    : qf_origin_new (self->stream_name, NULL);

  return g_strdup_printf (_ ("Opening “%s”"), first->name);
}

static void
refuse (QfOpenResult *result, const char *reason)
{
  result->kind = QF_OPEN_ERROR;
  g_clear_error (&result->error);
  result->error = g_error_new_literal (QF_ERROR, QF_ERROR_USAGE, reason);
}

/* Sets the kind of @result from its read result, if it has one. */
static void
interpret (QfOpenResult *result, const QfProblem *current, QfControl *control)
{
  if (result->reading == NULL)
    return;

  qf_open_result_interpret (result, current);
  if (result->source == QF_SOURCE_TABLE || !qf_screenshot_suits (result->reading))
    return;

  /* If a board is open, a picture is most likely a screenshot, even if no board is found in it. */
  result->screenshot = qf_screenshot_new (result->reading, control, &result->error);
  if (result->screenshot == NULL)
    result->kind = QF_OPEN_ERROR;
  else if (qf_screenshot_shows_board (result->screenshot) ||
           (result->reading->photo != NULL && qf_problem_takes_rules (current)))
    result->kind = QF_OPEN_SCREENSHOT;
}

static QfOpenResult *
read_file (const QfOpenRequest *request, GFile *file, QfControl *control)
{
  QfOpenResult *result = qf_open_result_new (request->source, NULL, file);
  QfOrigin *origin = NULL;

  result->reading = qf_origin_read (file, &origin, control, &result->error);
  if (origin != NULL)
    {
      qf_origin_unref (result->origin);
      result->origin = origin;
    }
  interpret (result, request->current, control);
  return result;
}

/* TRUE if @result was read from text that is not a grid, or is a grid without a header. */
static gboolean
may_be_output (const QfOpenResult *result)
{
  if (result->reading != NULL)
    return result->reading->format == QF_FORMAT_TEXT && !result->reading->has_header;
  return result->error->domain == QF_ERROR && qf_name_may_be_text (result->origin->name);
}

static gboolean
is_well_formed (gconstpointer source, gconstpointer problem)
{
  g_autoptr (QfAnswer) answer = qf_answer_source_read (source, problem);

  return answer->kind != QF_ANSWER_MALFORMED;
}

/* Returns the start of @stream without consuming it: all of it, or just over @limit bytes. */
static GBytes *
peek_text (GBufferedInputStream *stream, gsize limit, QfControl *control)
{
  const void *text;
  gsize size;

  do
    if (g_buffered_input_stream_get_available (stream) ==
        g_buffered_input_stream_get_buffer_size (stream))
      g_buffered_input_stream_set_buffer_size (stream,
                                               2 * g_buffered_input_stream_get_available (stream));
  while (g_buffered_input_stream_fill (stream, -1, qf_control_get_cancellable (control), NULL) >
             0 &&
         g_buffered_input_stream_get_available (stream) <= limit);

  text = g_buffered_input_stream_peek_buffer (stream, &size);
  return g_bytes_new (text, size);
}

static QfOpenResult *
classify_stream (const QfOpenRequest *request, QfControl *control)
{
  QfOpenResult *result = qf_open_result_new (request->source, request->stream_name, NULL);
  g_autoptr (GInputStream) stream = g_buffered_input_stream_new (request->stream);
  g_autoptr (GBytes) text = NULL;
  g_autoptr (QfAnswerSource) answer = NULL;

  if (request->has_grid)
    text = peek_text (G_BUFFERED_INPUT_STREAM (stream), qf_answer_max_bytes (request->current),
                      control);
  result->reading = qf_read_stream_as (text != NULL ? stream : request->stream,
                                       &(QfNotation){ .may_guess = TRUE }, control, &result->error);
  interpret (result, request->current, control);
  if (result->reading != NULL || text == NULL)
    return result;

  answer = qf_answer_source_new_pasted (request->stream_name, text);
  if (is_well_formed (answer, request->current))
    {
      result->kind = QF_OPEN_LIKELY_ANSWERS;
      g_ptr_array_add (result->answers, g_steal_pointer (&answer));
    }
  return result;
}

static gboolean
load_answers (QfOpenResult *result, GPtrArray *files, const QfProblem *problem, QfControl *control,
              GError **error)
{
  if (files->len > QF_MAX_ANSWERS)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("A document can hold at most %d answers"),
                   QF_MAX_ANSWERS);
      return FALSE;
    }

  for (guint i = 0; i < files->len; i++)
    {
      QfAnswerSource *answer = qf_answer_source_load (files->pdata[i], problem, control, error);

      if (answer == NULL)
        return FALSE;
      g_ptr_array_add (result->answers, answer);
    }
  return TRUE;
}

static gboolean
load_stream_answer (QfOpenResult *result, const QfOpenRequest *request, const QfProblem *problem,
                    QfControl *control)
{
  g_autoptr (GBytes) text = qf_read_answer_text (request->stream, problem, control, &result->error);

  if (text != NULL)
    g_ptr_array_add (result->answers, qf_answer_source_new_pasted (request->stream_name, text));
  return text != NULL;
}

/* Every picture format that can be pasted contains a zero byte. */
static gboolean
is_text (const QfAnswerSource *answer)
{
  gsize size;
  const void *text = g_bytes_get_data (answer->text, &size);

  return size > 0 && memchr (text, '\0', size) == NULL;
}

static QfOpenResult *
classify_stream_as_answer (const QfOpenRequest *request, QfControl *control)
{
  QfOpenResult *result = qf_open_result_new (request->source, request->stream_name, NULL);

  if (!load_stream_answer (result, request, request->current, control))
    return result;

  result->kind = QF_OPEN_ANSWERS;
  if (!is_text (result->answers->pdata[0]))
    refuse (result, _ ("The clipboard holds no text to take as an answer"));
  return result;
}

/* In a folder from someone else, a link may point to one of the user's private files. That file's
 * text must not be saved with the grid, which the user may send back. */
static gboolean
check_link (const QfAnswerSource *answer, const QfProblem *problem, GError **error)
{
  if (answer->path == NULL || !g_file_test (answer->path, G_FILE_TEST_IS_SYMLINK) ||
      is_well_formed (answer, problem))
    return TRUE;

  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
               _ ("“%s” was not opened, because it links to a file that is not an answer"),
               answer->name);
  return FALSE;
}

/* An unreadable output that the user did not name must not stop its input from opening. */
static void
load_paired_outputs (QfOpenResult *result, GPtrArray *named, QfControl *control)
{
  g_autoptr (GPtrArray) outputs = qf_files_new ();

  if (result->origin->file != NULL)
    qf_find_paired_outputs (result->origin->file, outputs);
  for (guint i = 0; i < outputs->len && result->answers->len < QF_MAX_ANSWERS; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (QfAnswerSource) answer = NULL;

      if (g_ptr_array_find_with_equal_func (named, outputs->pdata[i], (GEqualFunc) g_file_equal,
                                            NULL))
        continue;

      answer = qf_answer_source_load (outputs->pdata[i], result->problem, control, &error);
      if (answer != NULL && check_link (answer, result->problem, &error))
        g_ptr_array_add (result->answers, g_steal_pointer (&answer));
      else
        g_string_append_printf (result->notice, result->notice->len > 0 ? "\n%s" : "%s",
                                error->message);
    }
}

/* Adds answers to the grid in @result: those in @files, and the output files beside the grid's
 * file. */
static void
attach_answers (QfOpenResult *result, const QfOpenRequest *request, GPtrArray *files,
                QfControl *control)
{
  g_autoptr (QfContents) answered = NULL;
  g_autoptr (QfContents) contents = NULL;
  const QfAnswerSource *first;

  if (result->reading != NULL && result->contents == NULL && files->len > 0)
    refuse (result, _ ("Import this file by itself first, and then add its answers"));
  if (result->contents == NULL)
    return;
  if (!load_answers (result, files, result->problem, control, &result->error) ||
      (request->stream != NULL && !load_stream_answer (result, request, result->problem, control)))
    {
      result->kind = QF_OPEN_ERROR;
      return;
    }

  load_paired_outputs (result, files, control);
  if (result->answers->len == 0 || result->origin->format == QF_FORMAT_DOCUMENT)
    return;

  first = result->answers->pdata[0];
  answered = qf_contents_with_answers (result->contents, result->answers);
  contents = qf_contents_with_distinct_names (answered);
  qf_contents_unref (result->contents);
  result->contents = qf_contents_with_view_options (contents, QF_VIEW_OPTIONS_SHOWING (first->id));
}

QfOpenResult *
qf_classify_grid_file (GFile *file, const QfPuzzle *puzzle, QfControl *control)
{
  g_autoptr (QfOpenRequest) request = qf_open_request_new (QF_SOURCE_TABLE);
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 1, 1 });
  gboolean is_output = qf_file_is_named_output (file);
  /* Reading a pipe could block forever. */
  gboolean is_special =
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL;
  QfOpenResult *result;

  request->current = qf_problem_new (puzzle, cells, NULL, NULL);
  result = is_output || is_special ? qf_open_result_new (QF_SOURCE_TABLE, NULL, file)
                                   : read_file (request, file, control);
  if (is_output)
    refuse (result, _ ("This output has no input beside it"));
  else if (is_special)
    refuse (result, _ ("This is not a regular file"));
  else if (result->kind == QF_OPEN_IMPORT)
    refuse (result, _ ("Open this file by itself, to choose how it is imported"));

  attach_answers (result, request, request->files, control);
  return result;
}

/* Appends to @inputs the input file beside each of @outputs. An output without an input is appended
 * itself if @keep_unpaired is set. */
static void
add_paired_inputs (GPtrArray *inputs, GPtrArray *outputs, gboolean keep_unpaired)
{
  g_autoptr (GPtrArray) found = qf_files_new ();

  for (guint i = 0; i < outputs->len; i++)
    {
      GFile *input = qf_find_paired_input (outputs->pdata[i]);

      if (input != NULL || keep_unpaired)
        g_ptr_array_add (found, input != NULL ? input : g_object_ref (outputs->pdata[i]));
    }
  qf_files_merge (inputs, found);
}

static QfOpenResult *
classify_as_folder (const QfOpenRequest *request, const QfFileGroups *groups, QfControl *control)
{
  GPtrArray *files = qf_files_new ();
  QfOpenResult *result = NULL;

  qf_files_merge (files, groups->inputs);
  qf_files_merge (files, groups->others);
  add_paired_inputs (files, groups->outputs, TRUE);
  qf_files_sort (files);

  for (guint i = 0; i < MIN (files->len, MAX_FIRST_FILES); i++)
    {
      g_clear_pointer (&result, qf_open_result_unref);
      result = qf_classify_grid_file (files->pdata[i], request->current->puzzle, control);
      if (result->contents != NULL)
        break;
    }
  g_assert (result != NULL);

  result->kind = QF_OPEN_FOLDER;
  result->source = request->source;
  result->grid_files = files;
  g_set_object (&result->folder, groups->folder);
  return result;
}

/* Moves the files that can only be grids from the "others" group to the "inputs" group. Stops at
 * two inputs, which is enough to open them as a folder. A pipe is skipped, because it can be read
 * only once. */
static void
find_inputs_by_content (const QfOpenRequest *request, QfFileGroups *groups, QfControl *control)
{
  for (guint i = 0; i < groups->others->len && groups->inputs->len < 2;)
    {
      GFile *file = groups->others->pdata[i];
      g_autoptr (QfOpenResult) read =
          qf_file_is_regular (file)
              ? qf_classify_grid_file (file, request->current->puzzle, control)
              : NULL;

      if (read != NULL && !may_be_output (read))
        g_ptr_array_add (groups->inputs, g_ptr_array_steal_index (groups->others, i));
      else
        i++;
    }
}

static void
suggest_opening_input (GError *error)
{
  g_autofree char *cause = error->message;

  error->message = g_strjoin (
      "\n\n", cause, _ ("If this is a program’s output, open it together with its input."), NULL);
}

/* Classifies files of which none is certainly an input. They are answers to the open grid if their
 * names or contents indicate it. Otherwise a single file is read as a grid, and several are opened
 * as a folder. */
static QfOpenResult *
classify_without_input (const QfOpenRequest *request, const QfFileGroups *groups,
                        QfControl *control)
{
  g_autoptr (GPtrArray) files = qf_files_new ();
  g_autoptr (QfOpenResult) result = NULL;
  gboolean has_output_name = groups->outputs->len > 0;

  qf_files_merge (files, groups->others);
  qf_files_merge (files, groups->outputs);
  result = read_file (request, files->pdata[0], control);

  if (request->has_grid && (has_output_name || may_be_output (result)) &&
      qf_file_is_regular (files->pdata[0]) &&
      load_answers (result, files, request->current, control, NULL) &&
      (has_output_name ||
       g_ptr_array_find_with_equal_func (result->answers, request->current, is_well_formed, NULL)))
    {
      result->kind = QF_OPEN_LIKELY_ANSWERS;
      return g_steal_pointer (&result);
    }
  if (files->len > 1)
    return classify_as_folder (request, groups, control);

  g_ptr_array_set_size (result->answers, 0);
  if (result->reading == NULL && may_be_output (result))
    suggest_opening_input (result->error);
  return g_steal_pointer (&result);
}

static QfOpenResult *
classify_grids (const QfOpenRequest *request, QfFileGroups *groups, QfControl *control)
{
  g_autoptr (GPtrArray) answers = qf_files_new ();
  gboolean has_answers = groups->outputs->len > 0 || request->stream != NULL;
  QfOpenResult *result;

  if (groups->folder == NULL && groups->inputs->len + groups->others->len > 1)
    find_inputs_by_content (request, groups, control);
  if (groups->inputs->len == 0 && groups->others->len == 1 && has_answers)
    g_ptr_array_add (groups->inputs, g_ptr_array_steal_index (groups->others, 0));
  if (groups->inputs->len == 0)
    add_paired_inputs (groups->inputs, groups->outputs, FALSE);

  if (groups->folder != NULL || groups->inputs->len > 1)
    return classify_as_folder (request, groups, control);
  if (groups->inputs->len == 0)
    return classify_without_input (request, groups, control);

  qf_files_merge (answers, groups->others);
  qf_files_merge (answers, groups->outputs);
  result = read_file (request, groups->inputs->pdata[0], control);
  attach_answers (result, request, answers, control);
  return result;
}

static gboolean
may_all_be_answers (const QfFileGroups *groups)
{
  for (guint i = 0; i < groups->others->len; i++)
    {
      g_autofree char *name = g_file_get_basename (groups->others->pdata[i]);

      if (name == NULL || !qf_name_may_be_text (name))
        return FALSE;
    }
  return groups->folder == NULL && groups->inputs->len + groups->programs->len == 0;
}

static QfOpenResult *
classify_files (const QfOpenRequest *request, QfControl *control)
{
  g_auto (QfFileGroups) groups = { 0 };
  g_autoptr (QfOpenResult) result =
      qf_open_result_new (request->source, NULL, request->files->pdata[0]);

  if (!qf_file_groups_init (&groups, request->files, &result->error))
    return g_steal_pointer (&result);

  if (request->wants_answers && may_all_be_answers (&groups))
    {
      if (load_answers (result, request->files, request->current, control, &result->error))
        result->kind = QF_OPEN_ANSWERS;
      return g_steal_pointer (&result);
    }
  if (groups.holds_class || groups.programs->len > 1)
    {
      result->kind = QF_OPEN_SUBMISSIONS;
      result->folder = groups.holds_class ? g_object_ref (groups.folder)
                                          : g_file_get_parent (groups.programs->pdata[0]);
      return g_steal_pointer (&result);
    }

  result->kind = QF_OPEN_PROGRAM;
  if (groups.inputs->len + groups.outputs->len + groups.others->len > 0)
    {
      qf_open_result_unref (result);
      result = classify_grids (request, &groups, control);
    }
  if (groups.programs->len > 0)
    result->program = g_object_ref (groups.programs->pdata[0]);
  return g_steal_pointer (&result);
}

QfOpenResult *
qf_classify (const QfOpenRequest *request, QfControl *control)
{
  QfOpenResult *result;

  g_return_val_if_fail (request->current != NULL, NULL);
  g_return_val_if_fail (request->files->len > 0 || request->stream != NULL, NULL);

  if (request->source == QF_SOURCE_TABLE)
    result = qf_classify_grid_file (request->files->pdata[0], request->puzzle, control);
  else if (request->files->len > 0)
    result = classify_files (request, control);
  else if (request->wants_answers)
    result = classify_stream_as_answer (request, control);
  else
    result = classify_stream (request, control);

  if (request->stream != NULL && request->files->len > 0 && result->kind != QF_OPEN_DOCUMENT &&
      result->kind != QF_OPEN_ERROR)
    refuse (result, _ ("Standard input can be opened alone, or as an answer to one input"));

  g_debug ("Classified %u files as kind %d: “%s” with %u answers", request->files->len,
           result->kind, result->origin->name, result->answers->len);
  return result;
}
