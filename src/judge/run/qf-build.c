#include "qf-build.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "qf-error.h"
#include "qf-language.h"

#define MAX_SOURCE_MEGABYTES 16
#define MAX_COMPILER_MEGABYTES 2048

static GBytes *
read_source (const char *path, GError **error)
{
  GStatBuf status;
  char *text;
  gsize size;

  if (g_stat (path, &status) == 0 && status.st_size > MAX_SOURCE_MEGABYTES * QF_MEGABYTE)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("A source can be at most %d MB."),
                   MAX_SOURCE_MEGABYTES);
      return NULL;
    }
  return g_file_get_contents (path, &text, &size, error) ? g_bytes_new_take (text, size) : NULL;
}

/* Messages should name the person's own file, but no compiler is to take it for an option. */
static char *
name_copy (const char *source)
{
  char *name = g_filename_display_basename (source);

  if (strchr ("-@", name[0]) != NULL)
    name[0] = '_';
  for (char *letter = strrchr (name, '.'); *letter != '\0'; letter++)
    *letter = g_ascii_tolower (*letter);
  return g_strdelimit (name, "{}", '_');
}

/* A copy keeps the compiler's litter out of the person's folder, and edits out of a test. */
static gboolean
copy_source (QfBuild *self, const QfLanguage *language, GError **error)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *name = NULL;

  if (self->text == NULL)
    self->text = read_source (self->source, error);
  self->folder = self->text != NULL ? qf_scratch_new (error) : NULL;
  if (self->folder == NULL)
    return FALSE;

  text = g_string_new_len (g_bytes_get_data (self->text, NULL),
                           (gssize) g_bytes_get_size (self->text));
  name = language->prepare != NULL ? language->prepare (text) : NULL;
  if (name == NULL)
    name = name_copy (self->source);
  self->copy = g_build_filename (self->folder, name, NULL);
  return g_file_set_contents_full (self->copy, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static void
add_words (const QfBuild *self, GStrvBuilder *command, const char *pattern, const char *entry)
{
  g_auto (GStrv) words = g_strsplit (pattern, " ", -1);
  g_autofree char *home = g_path_get_dirname (self->source);

  for (int i = 0; words[i] != NULL; i++)
    {
      g_autoptr (GString) word = g_string_new (words[i]);

      g_string_replace (word, "{source}", strrchr (self->copy, '/') + 1, 1);
      g_string_replace (word, "{entry}", entry, 1);
      g_string_replace (word, "{built}", self->folder, 1);
      g_string_replace (word, "{home}", home, 1);
      g_strv_builder_add (command, word->str);
    }
}

static gboolean
require_tool (const QfLanguage *language, const char *name, GError **error)
{
  g_autofree char *path = g_find_program_in_path (name);

  if (path == NULL)
    g_set_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT,
                 /* Translators: a programming language, then a compiler such as g++. */
                 _ ("A %s source needs “%s”, which is not installed or not on the PATH."),
                 language->name, name);
  return path != NULL;
}

static char *
explain_failure (const QfRun *run, double timeout)
{
  if (run->ending == QF_ENDING_TIMED_OUT)
    return g_strdup_printf (_ ("The compiler was still running after %g s."), timeout);
  if (run->ending == QF_ENDING_OUT_OF_MEMORY)
    return g_strdup_printf (_ ("The compiler needed more than %d MB."), MAX_COMPILER_MEGABYTES);
  return g_strdup (_ ("The program does not compile."));
}

static gboolean
compile (QfBuild *self, const QfLanguage *language, double timeout, GCancellable *cancellable,
         GError **error)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autofree char *failure = NULL;
  g_auto (GStrv) argv = NULL;
  g_autoptr (QfRun) run = NULL;

  add_words (self, command, language->build, "");
  if (self->sanitized)
    add_words (self, command, language->sanitize, "");
  argv = g_strv_builder_end (command);
  if (!require_tool (language, argv[0], error))
    return FALSE;

  run = qf_run_tool (&(QfProgram){ (const char *const *) argv, timeout,
                                   .megabytes = MAX_COMPILER_MEGABYTES, .source = self->copy },
                     self->folder, cancellable, error);
  if (run == NULL || (run->ending == QF_ENDING_EXITED && run->code == 0))
    return run != NULL;

  if (run->ending >= QF_ENDING_SIGNALLED)
    {
      self->log = g_bytes_ref (run->errors);
      qf_blame_init (&self->blame, self->log, self->copy);
    }
  failure = qf_blame_extend_sentence (&self->blame, explain_failure (run, timeout));
  g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, failure);
  return FALSE;
}

static gboolean
make_command (QfBuild *self, const QfLanguage *language, const char *const *arguments,
              GError **error)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autofree char *entry =
      language->find_entry != NULL ? language->find_entry (self->folder) : g_strdup ("");

  if (entry == NULL)
    {
      g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The program has no “main”."));
      return FALSE;
    }
  add_words (self, command, language->run, entry);
  g_strv_builder_addv (command, (const char **) arguments);
  self->argv = g_strv_builder_end (command);
  return TRUE;
}

/* With a NULL @text, the source is read. */
static QfBuild *
build (const char *const *command, GBytes *text, const QfBuildOptions *options,
       GCancellable *cancellable, GError **error)
{
  const QfLanguage *language = qf_language_for_file (command[0]);
  g_autoptr (QfBuild) self = g_atomic_rc_box_new0 (QfBuild);
  g_autoptr (GError) cause = NULL;
  g_autofree char *here = g_get_current_dir ();

  self->options = *options;
  self->command = g_strdupv ((char **) command);
  if (language == NULL)
    {
      self->argv = g_strdupv ((char **) command);
      return g_steal_pointer (&self);
    }

  self->source = g_build_filename (g_path_is_absolute (command[0]) ? "" : here, command[0], NULL);
  self->text = text != NULL ? g_bytes_ref (text) : NULL;
  self->sanitized = options->sanitize && language->sanitize != NULL;
  if (copy_source (self, language, &cause) &&
      compile (self, language, options->timeout, cancellable, &cause) &&
      make_command (self, language, command + 1, &cause))
    return g_steal_pointer (&self);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  self->failure = g_strdup (cause->message);
  g_clear_pointer (&self->folder, qf_scratch_free);
  return g_steal_pointer (&self);
}

QfBuild *
qf_build_new (const char *const *command, const QfBuildOptions *options, GCancellable *cancellable,
              GError **error)
{
  return build (command, NULL, options, cancellable, error);
}

QfBuild *
qf_build_new_sanitized (const QfBuild *plain, GCancellable *cancellable, GError **error)
{
  QfBuildOptions options = plain->options;

  options.sanitize = TRUE;
  return build ((const char *const *) plain->command, plain->text, &options, cancellable, error);
}

QfBuild *
qf_build_new_failed (const GError *error)
{
  QfBuild *self = g_atomic_rc_box_new0 (QfBuild);

  self->failure = g_strdup (error->message);
  self->own_fault = error->domain == QF_RUN_ERROR;
  return self;
}

QfBuild *
qf_build_ref (const QfBuild *self)
{
  return g_atomic_rc_box_acquire ((QfBuild *) self);
}

static void
clear_build (gpointer data)
{
  QfBuild *self = data;

  g_free (self->failure);
  g_bytes_unref (self->log);
  qf_blame_clear (&self->blame);
  g_strfreev (self->command);
  g_strfreev (self->argv);
  g_clear_pointer (&self->folder, qf_scratch_free);
  g_free (self->copy);
  g_free (self->source);
  g_bytes_unref (self->text);
}

void
qf_build_unref (QfBuild *self)
{
  g_atomic_rc_box_release_full (self, clear_build);
}

/* A header of the person's own may have changed while the source has not. */
static gboolean
includes_own_header (GBytes *text)
{
  g_autofree char *string = g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));

  return g_regex_match_simple ("#\\s*include\\s*\"", string, G_REGEX_RAW, 0);
}

gboolean
qf_build_is_current (const QfBuild *self)
{
  g_autoptr (GBytes) text = NULL;

  /* The system may have cleared its temporary folder since. */
  if (self->folder == NULL || !g_file_test (self->copy, G_FILE_TEST_EXISTS))
    return FALSE;
  text = read_source (self->source, NULL);
  return text != NULL && g_bytes_equal (text, self->text) && !includes_own_header (text);
}

QfProgram
qf_build_get_program (const QfBuild *self, const QfProgram *terms)
{
  QfProgram program = *terms;

  program.argv = (const char *const *) self->argv;
  program.source = self->copy;
  program.apart |= self->copy != NULL;
  program.sanitized = self->sanitized;
  if (self->sanitized)
    program.megabytes = 0;
  return program;
}
