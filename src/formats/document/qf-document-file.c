#include "qf-document-file.h"

#include <glib/gi18n-lib.h>

#include "qf-payload.h"

#define VERSION 2
#define MAX_FILE_MB 256
#define MAX_UNPACKED_MB 512
/* Lines are limited because GKeyFile uses far more memory for a line than the line's length. */
#define MAX_LINES 10000
/* The maximum amount of white space before the first group. */
#define MAX_MARGIN 8192
/* The maximum length of the text in a GtkEntry. */
#define MAX_TYPED_BYTES 65535

#define HEAD "Quadflip Document"
#define PROBLEM "Problem"
#define PROGRAM "Program"
#define FIRST_ROW "First Row"
#define BEST_FOUND "Best Found"

static const char *const kind_names[] = {
  [QF_ANSWER_DRAWN] = "drawn",
  [QF_ANSWER_PASTED] = "pasted",
  [QF_ANSWER_FROM_FILE] = "file",
  [QF_ANSWER_FROM_PROGRAM] = "program",
};

typedef struct
{
  GKeyFile *keys;
  gsize budget; /* the number of bytes that may still be decompressed */
  QfControl *control;
} Reader;

static char *
name_answer_group (guint number)
{
  return g_strdup_printf ("Answer %u", number);
}

static gboolean
set_size_error (int megabytes, GError **error)
{
  g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("A document can hold at most %d MB"), megabytes);
  return FALSE;
}

static void
put_answer (GKeyFile *keys, guint number, const QfAnswerSource *answer)
{
  g_autofree char *group = name_answer_group (number);
  /* The path is escaped, since it may not be valid UTF-8. */
  g_autofree char *path =
      answer->path != NULL ? g_uri_escape_string (answer->path, "/$", TRUE) : NULL;

  g_key_file_set_string (keys, group, "Name", answer->name);
  g_key_file_set_string (keys, group, "Kind", kind_names[answer->kind]);
  if (path != NULL)
    g_key_file_set_string (keys, group, "Path", path);

  if (answer->cells != NULL)
    qf_payload_put_grid (keys, group, answer->cells);
  else if (answer->text != NULL)
    qf_payload_put (keys, group, answer->text);
  else
    {
      g_key_file_set_string (keys, group, "Failure", answer->failure->summary);
      g_key_file_set_string (keys, group, "Reason", answer->failure->sentence);
    }
}

/* In a file, answers are numbered from 1, and Quadflip's own is 0. */
static int
id_to_number (const QfContents *contents, guint id)
{
  guint index;

  if (g_ptr_array_find (contents->answers, qf_contents_find_answer (contents, id), &index))
    return (int) index + 1;
  return 0;
}

static void
put_head (GKeyFile *keys, const QfContents *contents)
{
  const QfViewOptions *view_options = &contents->view_options;

  g_key_file_set_integer (keys, HEAD, "Version", VERSION);
  g_key_file_set_integer (keys, HEAD, "Answers", (int) contents->answers->len);
  g_key_file_set_integer (keys, HEAD, "Shown", id_to_number (contents, view_options->shown));
  if (view_options->reference != QF_NO_ANSWER)
    g_key_file_set_integer (keys, HEAD, "Reference",
                            id_to_number (contents, view_options->reference));
  if (view_options->best_index > 0)
    g_key_file_set_uint64 (keys, HEAD, "Best", view_options->best_index);
  if (view_options->step != QF_STEP_NONE)
    g_key_file_set_integer (keys, HEAD, "Step", view_options->step);
  if (view_options->asks_why)
    g_key_file_set_boolean (keys, HEAD, "Proof", TRUE);
}

static void
put_program (GKeyFile *keys, const QfProgramSetup *program)
{
  g_key_file_set_string (keys, PROGRAM, "Puzzle", program->puzzle->id);
  g_key_file_set_string (keys, PROGRAM, "Command", program->command);
  g_key_file_set_double (keys, PROGRAM, "Seconds", program->timeout);
  g_key_file_set_integer (keys, PROGRAM, "Megabytes", (int) program->megabytes);
  g_key_file_set_string (keys, PROGRAM, "Files", program->files);
  g_key_file_set_boolean (keys, PROGRAM, "Sanitize", program->sanitize);
  g_key_file_set_boolean (keys, PROGRAM, "PanelClosed", program->panel_closed);
}

/* An upper bound on the unpacked size of @contents. */
static gsize
measure (const QfContents *contents)
{
  gsize size = qf_payload_measure_grid (contents->problem->cells);

  if (contents->best_found != NULL)
    size += qf_payload_measure_grid (contents->best_found);
  for (guint i = 0; i < contents->answers->len; i++)
    {
      const QfAnswerSource *answer = contents->answers->pdata[i];

      if (answer->cells != NULL)
        size += qf_payload_measure_grid (answer->cells);
      else if (answer->text != NULL)
        size += g_bytes_get_size (answer->text);
    }
  return size;
}

gboolean
qf_document_file_write (GOutputStream *stream, gconstpointer data, QfControl *control,
                        GError **error)
{
  const QfContents *contents = data;
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = NULL;
  gsize size;

  if (measure (contents) > (gsize) MAX_UNPACKED_MB << 20)
    return set_size_error (MAX_UNPACKED_MB, error);

  put_head (keys, contents);
  g_key_file_set_string (keys, PROBLEM, "Puzzle", contents->problem->puzzle->id);
  qf_payload_put_problem (keys, PROBLEM, contents->problem);
  for (guint i = 0; i < contents->answers->len; i++)
    {
      if (qf_control_set_error_if_cancelled (control, error))
        return FALSE;
      put_answer (keys, i + 1, contents->answers->pdata[i]);
    }
  if (contents->first_row != NULL)
    qf_payload_put_grid (keys, FIRST_ROW, contents->first_row);
  if (contents->best_found != NULL)
    qf_payload_put_grid (keys, BEST_FOUND, contents->best_found);
  if (contents->program != NULL)
    put_program (keys, contents->program);
  /* The reader uses this last group to detect a truncated file. */
  g_key_file_set_boolean (keys, "End", "Complete", TRUE);

  text = g_key_file_to_data (keys, &size, NULL);
  if (size > (gsize) MAX_FILE_MB << 20)
    return set_size_error (MAX_FILE_MB, error);
  return g_output_stream_write_all (stream, text, size, NULL, qf_control_get_cancellable (control),
                                    error);
}

gboolean
qf_document_file_comes_next (QfInput *input)
{
  static const char head[] = "[" HEAD "]";
  gsize at = 0;

  while (at < MAX_MARGIN && qf_input_fill (input, at + 1) > at && g_ascii_isspace (input->next[at]))
    at++;
  return qf_input_fill (input, at + 1) > at && input->next[at] == '[' &&
         qf_input_fill (input, at + strlen (head)) >= at + strlen (head) &&
         memcmp (input->next + at, head, strlen (head)) == 0;
}

static gboolean
set_key_error (const char *key, GError **error)
{
  g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("“%s” is missing or has a wrong value"), key);
  return FALSE;
}

/* Reads an integer. If the key is absent, @number keeps its value, which must be within the
 * range. */
static gboolean
get_number (Reader *self, const char *key, guint64 max, guint64 *number, GError **error)
{
  g_autofree char *value = g_key_file_get_value (self->keys, HEAD, key, NULL);

  if (value == NULL ? *number <= max
                    : g_ascii_string_to_unsigned (g_strstrip (value), 10, 0, max, number, NULL))
    return TRUE;
  return set_key_error (key, error);
}

/* Returns NULL if the key is absent or malformed. */
static char *
get_string (Reader *self, const char *group, const char *key)
{
  char *value = qf_payload_get_string (self->keys, group, key, NULL);

  return value != NULL ? g_strchomp (value) : NULL;
}

static char *
get_word (Reader *self, const char *group, const char *key)
{
  char *word = get_string (self, group, key);

  return word != NULL ? word : g_strdup ("");
}

static QfAnswerSource *
get_drawing (Reader *self, const char *group, const char *name, GError **error)
{
  g_autoptr (QfGrid) cells =
      qf_payload_get_grid (self->keys, group, &self->budget, self->control, error);

  return cells != NULL ? qf_answer_source_new_drawn (name, cells) : NULL;
}

/* Returns NULL unless the answer names a local file. Version 1 has “Uri” in place of “Path”. */
static char *
get_path (Reader *self, const char *group)
{
  g_autofree char *path = get_string (self, group, "Path");
  g_autofree char *uri = get_word (self, group, "Uri");

  if (path != NULL && *path != '\0')
    return g_uri_unescape_string (path, NULL);
  return g_str_has_prefix (uri, "file:///") ? g_filename_from_uri (uri, NULL, NULL) : NULL;
}

static QfAnswerSource *
get_text (Reader *self, const char *group, const char *name, QfAnswerSourceKind kind,
          GError **error)
{
  g_autofree char *path = get_path (self, group);
  g_autoptr (GBytes) text = qf_payload_get (self->keys, group, &self->budget, self->control, error);

  if (text == NULL)
    return NULL;
  if (kind == QF_ANSWER_FROM_PROGRAM)
    return qf_answer_source_new_output (name, text);
  if (kind == QF_ANSWER_PASTED || path == NULL)
    return qf_answer_source_new_pasted (name, text);
  return qf_answer_source_new_stored (name, path, text);
}

static QfAnswerSource *
get_answer (Reader *self, const char *group, GError **error)
{
  g_autofree char *name = get_string (self, group, "Name");
  g_autofree char *kind_name = get_word (self, group, "Kind");
  g_autofree char *failure = get_string (self, group, "Failure");
  g_autofree char *reason = get_string (self, group, "Reason");
  QfAnswerSourceKind kind = 0;

  while (kind < G_N_ELEMENTS (kind_names) && !g_str_equal (kind_name, kind_names[kind]))
    kind++;
  if (name == NULL || kind == G_N_ELEMENTS (kind_names))
    {
      set_key_error (name == NULL ? "Name" : "Kind", error);
      return NULL;
    }

  if (kind == QF_ANSWER_DRAWN)
    return get_drawing (self, group, name, error);
  if (kind == QF_ANSWER_FROM_PROGRAM && failure != NULL && reason != NULL)
    return qf_answer_source_new_failure (name, failure, reason);
  return get_text (self, group, name, kind, error);
}

static QfProblem *
get_problem (Reader *self, QfReadResult *reading, GError **error)
{
  g_autofree char *id = get_word (self, PROBLEM, "Puzzle");
  const QfPuzzle *puzzle = qf_puzzle_find (id);

  if (!qf_payload_get_reading (self->keys, PROBLEM, &self->budget, reading, self->control, error))
    return NULL;
  if (puzzle == NULL || (reading->puzzle != NULL && reading->puzzle != puzzle))
    {
      set_key_error ("Puzzle", error);
      return NULL;
    }

  reading->puzzle = puzzle;
  return qf_read_result_to_problem (reading, NULL, error);
}

static guint
number_to_id (GPtrArray *answers, guint64 number)
{
  return number == 0 ? QF_OWN_ANSWER : ((const QfAnswerSource *) answers->pdata[number - 1])->id;
}

static gboolean
get_view_options (Reader *self, GPtrArray *answers, QfViewOptions *view_options, GError **error)
{
  guint64 shown = 0, reference = 0, best = 0, step = 0;

  if (!get_number (self, "Shown", answers->len, &shown, error) ||
      !get_number (self, "Reference", answers->len, &reference, error) ||
      !get_number (self, "Best", G_MAXUINT64 - 1, &best, error) ||
      !get_number (self, "Step", G_MAXINT - 1, &step, error))
    return FALSE;

  *view_options = QF_VIEW_OPTIONS_SHOWING (number_to_id (answers, shown));
  view_options->best_index = best;
  view_options->asks_why = g_key_file_get_boolean (self->keys, HEAD, "Proof", NULL);
  if (g_key_file_has_key (self->keys, HEAD, "Reference", NULL))
    view_options->reference = number_to_id (answers, reference);
  if (g_key_file_has_key (self->keys, HEAD, "Step", NULL))
    view_options->step = (int) step;
  return TRUE;
}

/* Rewrites @error, which may come from any library, as an error in @group of the file. Returns
 * FALSE. */
static gboolean
set_group_error (const char *group, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *message = NULL;

  if (error == NULL || g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;

  cause = g_steal_pointer (error);
  message = g_utf8_make_valid (cause->message, MIN (strlen (cause->message), 300));
  if (g_error_matches (cause, QF_ERROR, QF_ERROR_LIMIT))
    g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, "[%s]: %s", group, message);
  else if (group == NULL)
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The document is damaged: %s"), message);
  else
    /* Translators: the name of a part of the file, and what is wrong with it. */
    g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The document is damaged in [%s]: %s"), group,
                 message);
  return FALSE;
}

static gboolean
get_contents (Reader *self, QfReadResult *reading, GError **error)
{
  g_autoptr (QfProblem) problem = get_problem (self, reading, error);
  g_autoptr (GPtrArray) answers = qf_answer_sources_new ();
  g_autoptr (QfContents) bare = NULL;
  g_autoptr (QfContents) whole = NULL;
  guint64 n_answers = G_MAXUINT64;
  QfViewOptions view_options;

  if (problem == NULL)
    return set_group_error (PROBLEM, error);
  if (!get_number (self, "Answers", G_MAXINT, &n_answers, error))
    return set_group_error (HEAD, error);
  /* A program's output is stored as one more answer. */
  if (n_answers > QF_MAX_ANSWERS + 1)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("A document can hold at most %d answers"),
                   QF_MAX_ANSWERS);
      return FALSE;
    }

  while (answers->len < n_answers)
    {
      g_autofree char *group = name_answer_group (answers->len + 1);
      QfAnswerSource *answer = get_answer (self, group, error);

      if (answer == NULL)
        return set_group_error (group, error);
      g_ptr_array_add (answers, answer);
    }
  if (!get_view_options (self, answers, &view_options, error))
    return set_group_error (HEAD, error);

  bare = qf_contents_new (problem);
  whole = qf_contents_with_answers (bare, answers);
  reading->contents = qf_contents_with_view_options (whole, view_options);
  return TRUE;
}

/* Adds the grid in @group to the contents with @add, if the file has that group. */
static gboolean
get_optional_grid (Reader *self, const char *group, QfReadResult *reading,
                   QfContents *(*add) (const QfContents *, const QfGrid *), GError **error)
{
  g_autoptr (QfContents) rest = NULL;
  g_autoptr (QfGrid) grid = NULL;

  if (!g_key_file_has_group (self->keys, group))
    return TRUE;
  grid = qf_payload_get_grid (self->keys, group, &self->budget, self->control, error);
  if (grid == NULL)
    return set_group_error (group, error);

  rest = reading->contents;
  reading->contents = add (rest, grid);
  return TRUE;
}

static gboolean
get_program (Reader *self, QfReadResult *reading, GError **error)
{
  g_autofree char *id = get_word (self, PROGRAM, "Puzzle");
  g_autofree char *command = get_string (self, PROGRAM, "Command");
  g_autofree char *files = get_word (self, PROGRAM, "Files");
  g_autoptr (QfContents) rest = NULL;
  QfProgramSetup program = { qf_puzzle_find (id),
                             command,
                             g_key_file_get_double (self->keys, PROGRAM, "Seconds", NULL),
                             g_key_file_get_integer (self->keys, PROGRAM, "Megabytes", NULL),
                             files,
                             g_key_file_get_boolean (self->keys, PROGRAM, "Sanitize", NULL),
                             g_key_file_get_boolean (self->keys, PROGRAM, "PanelClosed", NULL) };
  const char *wrong = program.puzzle == NULL                                  ? "Puzzle"
                      : command == NULL || strlen (command) > MAX_TYPED_BYTES ? "Command"
                      : strlen (files) > MAX_TYPED_BYTES                      ? "Files"
                      : !(program.timeout >= QF_MIN_TIMEOUT && program.timeout <= QF_MAX_TIMEOUT)
                          ? "Seconds"
                      : program.megabytes > QF_MAX_MEGABYTES ? "Megabytes"
                                                             : NULL;

  if (!g_key_file_has_group (self->keys, PROGRAM))
    return TRUE;
  if (wrong != NULL)
    return set_key_error (wrong, error) || set_group_error (PROGRAM, error);

  rest = reading->contents;
  reading->contents = qf_contents_with_program (rest, &program);
  return TRUE;
}

static gboolean
read_to_end (QfInput *input, GString *text, GError **error)
{
  gsize limit = (gsize) MAX_FILE_MB << 20;
  guint n_lines = 0;

  if (input->size > (gint64) limit)
    return set_size_error (MAX_FILE_MB, error);

  input->limit = G_MAXINT64;
  for (gsize length; (length = qf_input_fill (input, 1)) > 0; input->next += length)
    {
      for (gsize i = 0; i < length; i++)
        n_lines += input->next[i] == '\n';
      if (text->len + length > limit)
        return set_size_error (MAX_FILE_MB, error);
      if (n_lines > MAX_LINES)
        {
          g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("A document can have at most %d lines"),
                       MAX_LINES);
          return FALSE;
        }
      g_string_append_len (text, (const char *) input->next, length);
    }
  return TRUE;
}

/* The version is checked before the syntax, since a newer file may not be a valid key file. */
static gboolean
load_keys (Reader *self, QfInput *input, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) fault = NULL;
  guint64 version = G_MAXUINT64;

  if (!read_to_end (input, text, error))
    return FALSE;

  g_key_file_load_from_data (self->keys, text->str, text->len, G_KEY_FILE_NONE, &fault);
  if (get_number (self, "Version", G_MAXINT, &version, NULL) && version > VERSION)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_SYNTAX,
                   _ ("The document is of version %d, which needs a newer Quadflip"),
                   (int) version);
      return FALSE;
    }

  if (fault == NULL && (version < 1 || version > VERSION))
    set_key_error ("Version", &fault);
  else if (fault == NULL && !g_key_file_get_boolean (self->keys, "End", "Complete", NULL))
    g_set_error_literal (&fault, QF_ERROR, QF_ERROR_SYNTAX, _ ("Its end is missing"));
  if (fault == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&fault));
  return set_group_error (NULL, error);
}

gboolean
qf_document_file_read (QfInput *input, QfReadResult *reading, QfControl *control, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  Reader reader = { keys, (gsize) MAX_UNPACKED_MB << 20, control };

  if (!load_keys (&reader, input, error) || !get_contents (&reader, reading, error) ||
      !get_optional_grid (&reader, FIRST_ROW, reading, qf_contents_with_first_row, error) ||
      !get_optional_grid (&reader, BEST_FOUND, reading, qf_contents_with_best_found, error) ||
      !get_program (&reader, reading, error))
    return FALSE;

  reading->format = QF_FORMAT_DOCUMENT;
  reading->has_header = TRUE;
  reading->lossy = FALSE;
  return TRUE;
}
