#include "qf-build.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "qf-compile.h"
#include "qf-error.h"

#define MAX_SOURCE_MEGABYTES 16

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

static char *
dup_string (GBytes *bytes)
{
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* The copy keeps the source's name for messages, unless a compiler would mistake the name for an
 * option. */
static char *
name_copy (const char *source, const QfLanguage *language)
{
  char *name = g_filename_display_basename (source);

  if (strchr ("-@", name[0]) != NULL)
    name[0] = '_';
  if (language != &qf_language_cpp || !g_str_has_suffix (name, ".C"))
    for (char *letter = strrchr (name, '.'); *letter != '\0'; letter++)
      *letter = g_ascii_tolower (*letter);
  return g_strdelimit (name, "{}", '_');
}

/* Building a copy keeps the compiler's files out of the user's folder, and stops later edits from
 * affecting a test. */
static gboolean
copy_source (QfBuild *self, const QfLanguage *language, GError **error)
{
  g_autoptr (GString) text = NULL;
  g_autofree char *name = NULL;

  if (self->text == NULL)
    self->text = read_source (self->source, error);
  self->folder = self->text != NULL ? qf_temp_folder_new (NULL, error) : NULL;
  if (self->folder == NULL)
    return FALSE;

  text = g_string_new_len (g_bytes_get_data (self->text, NULL),
                           (gssize) g_bytes_get_size (self->text));
  name = language->prepare != NULL ? language->prepare (text) : NULL;
  if (name == NULL)
    name = name_copy (self->source, language);
  self->copy = g_build_filename (self->folder, name, NULL);
  return g_file_set_contents_full (self->copy, text->str, (gssize) text->len,
                                   G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static gboolean
compile (QfBuild *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *home = g_path_get_dirname (self->source);
  g_autofree char *text = dup_string (self->text);
  QfCompilation compilation = { self->toolchain, self->copy, home, text != NULL ? text : "",
                                self->options };
  gboolean compiled = qf_compile (&compilation, cancellable, error);

  self->argv = compilation.argv;
  self->note = compilation.note;
  self->log = compilation.log;
  self->diagnostic = compilation.diagnostic;
  return compiled;
}

/* Appends the arguments of the user's command. The program runs in another folder, so paths among
 * them must be absolute. */
static void
add_arguments (QfBuild *self)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();

  g_strv_builder_addv (command, (const char **) self->argv);
  for (char **word = self->command + 1; *word != NULL; word++)
    {
      g_autofree char *path = g_canonicalize_filename (*word, NULL);

      g_strv_builder_add (command, g_file_test (*word, G_FILE_TEST_EXISTS) ? path : *word);
    }
  g_strfreev (self->argv);
  self->argv = g_strv_builder_end (command);
}

/* Returns the system's interpreter that @script names, if it is not installed. */
static char *
find_missing_interpreter (const char *script)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^#! *(?|/usr/bin/env +(\\w[\\w.+-]*)|(/(?:usr|bin)/[\\w./+-]+))[ \\n]",
                   G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *name =
      g_regex_match (regex, script, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
  g_autofree char *found = name != NULL ? g_find_program_in_path (name) : NULL;

  return found == NULL ? g_steal_pointer (&name) : NULL;
}

/* If the command is a script, finds its dependencies. Python and Java may be installed outside the
 * system folders. A missing interpreter, like a missing compiler, is not the program's fault. */
static void
prepare_script (QfBuild *self, GCancellable *cancellable)
{
  const char *path = self->command[0];
  g_autoptr (GBytes) bytes = qf_file_is_program (path) ? read_source (path, NULL) : NULL;
  g_autofree char *text = bytes != NULL ? dup_string (bytes) : NULL;
  g_autofree char *missing = NULL;

  if (text == NULL || !g_str_has_prefix (text, "#!"))
    return;

  missing = find_missing_interpreter (text);
  self->own_fault = missing != NULL;
  if (missing != NULL)
    self->failure = g_strdup_printf (
        _ ("The script needs “%s”, which is not installed or not on the PATH."), missing);
  else if (strstr (text, "python") != NULL)
    self->toolchain = qf_toolchain_find (&qf_language_python, cancellable, NULL);
  else if (strstr (text, "java") != NULL)
    self->toolchain = qf_toolchain_find (&qf_language_java, cancellable, NULL);
}

/* Builds @text as @language. If @text is NULL, it builds the source file. Returns NULL when
 * cancelled. */
static QfBuild *
build_as (const QfLanguage *language, const char *const *command, GBytes *text,
          const QfBuildOptions *options, GCancellable *cancellable, GError **error)
{
  g_autoptr (QfBuild) self = g_atomic_rc_box_new0 (QfBuild);
  g_autoptr (GError) cause = NULL;
  g_autofree char *here = g_get_current_dir ();

  self->options = *options;
  self->command = g_strdupv ((char **) command);
  if (language == NULL)
    {
      self->argv = g_strdupv ((char **) command);
      prepare_script (self, cancellable);
      return g_steal_pointer (&self);
    }

  self->source = g_build_filename (g_path_is_absolute (command[0]) ? "" : here, command[0], NULL);
  self->text = text != NULL ? g_bytes_ref (text) : NULL;
  self->sanitized = self->options.sanitize = options->sanitize && language->sanitize != NULL;
  self->toolchain = qf_toolchain_find (language, cancellable, &cause);
  if (self->toolchain != NULL && copy_source (self, language, &cause) &&
      compile (self, cancellable, &cause))
    {
      add_arguments (self);
      return g_steal_pointer (&self);
    }
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  g_debug ("Building %s failed: %s", self->source, cause->message);
  self->failure = g_strdup (cause->message);
  self->own_fault = cause->domain != QF_ERROR;
  g_clear_pointer (&self->folder, qf_temp_folder_free);
  return g_steal_pointer (&self);
}

static QfBuild *
build (const char *const *command, GBytes *text, const QfBuildOptions *options,
       GCancellable *cancellable, GError **error)
{
  g_autoptr (QfBuild) self =
      build_as (qf_language_for_file (command[0]), command, text, options, cancellable, error);
  g_autoptr (QfBuild) as_c = NULL;

  /* “.C” means C++ to gcc, but on Windows it is just another spelling of “.c”. */
  if (self == NULL || self->failure == NULL || !g_str_has_suffix (command[0], ".C"))
    return g_steal_pointer (&self);
  as_c = build_as (&qf_language_c, command, self->text, options, cancellable, error);
  return as_c != NULL && as_c->failure != NULL ? g_steal_pointer (&self) : g_steal_pointer (&as_c);
}

QfBuild *
qf_build_new (const char *const *command, const QfBuildOptions *options, GCancellable *cancellable,
              GError **error)
{
  g_return_val_if_fail (command != NULL && command[0] != NULL && options != NULL, NULL);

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
  g_free (self->note);
  g_bytes_unref (self->log);
  qf_diagnostic_clear (&self->diagnostic);
  g_strfreev (self->command);
  g_strfreev (self->argv);
  g_clear_pointer (&self->folder, qf_temp_folder_free);
  g_free (self->copy);
  g_free (self->source);
  g_bytes_unref (self->text);
}

void
qf_build_unref (QfBuild *self)
{
  g_atomic_rc_box_release_full (self, clear_build);
}

/* The user's own header may have changed even if the source has not. */
static gboolean
includes_own_header (GBytes *text)
{
  g_autofree char *string = dup_string (text);

  return g_regex_match_simple ("#\\s*include\\s*\"", string, G_REGEX_RAW, 0);
}

gboolean
qf_build_is_current (const QfBuild *self)
{
  g_autoptr (GBytes) text = NULL;

  /* The system may have cleaned its temporary folder since the last build. */
  if (self->folder == NULL || !g_file_test (self->copy, G_FILE_TEST_EXISTS))
    return FALSE;
  text = read_source (self->source, NULL);
  return text != NULL && g_bytes_equal (text, self->text) && !includes_own_header (text);
}

QfProgram
qf_build_get_program (const QfBuild *self, const QfProgram *terms)
{
  QfProgram program = *terms;

  g_return_val_if_fail (self->failure == NULL, program);

  program.argv = (const char *const *) self->argv;
  program.toolchain = self->toolchain;
  program.source = self->copy;
  program.apart |= self->copy != NULL;
  program.sanitized = self->sanitized;
  if (self->sanitized)
    program.megabytes = 0;
  return program;
}
