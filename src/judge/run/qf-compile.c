#include "qf-compile.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "qf-cpp.h"
#include "qf-error.h"
#include "qf-excerpt.h"
#include "qf-header-cache.h"
#include "qf-temp-folder.h"

/* The factor by which the compiler's time limit is multiplied if it has a cache to fill. */
#define COLD_CACHE_FACTOR 4
/* A compiler deletes its files when it fails, so a disk that was full may have this many bytes free
 * afterwards. */
#define FULL_DISK_BYTES ((guint64) 256 * QF_MEGABYTE)

static void
add_words (const QfCompilation *self, GStrvBuilder *command, const char *pattern, const char *entry)
{
  g_auto (GStrv) words = g_strsplit (pattern, " ", -1);
  g_autofree char *folder = g_path_get_dirname (self->copy);

  for (int i = 0; words[i] != NULL; i++)
    {
      g_autoptr (GString) word = g_string_new (words[i]);

      g_string_replace (word, "{source}", strrchr (self->copy, '/') + 1, 1);
      g_string_replace (word, "{entry}", entry, 1);
      g_string_replace (word, "{tool}", self->toolchain->tool, 1);
      g_string_replace (word, "{tools}", self->toolchain->tools_folder, 1);
      g_string_replace (word, "{built}", folder, 1);
      g_string_replace (word, "{home}", self->home, 1);
      g_strv_builder_add (command, word->str);
    }
}

/* Starts a command with the compiler and those options that contain no file name. */
static GStrvBuilder *
start_command (const QfCompilation *self)
{
  const QfLanguage *language = self->toolchain->language;
  GStrvBuilder *command = g_strv_builder_new ();

  g_strv_builder_add (command, self->toolchain->tool);
  add_words (self, command, language->flags, "");
  if (self->options.sanitize)
    add_words (self, command, language->sanitize, "");
  return command;
}

static QfProgram
get_compiler (const QfCompilation *self, char **argv)
{
  int factor = self->toolchain->language->cache_variable != NULL ? COLD_CACHE_FACTOR : 1;

  return (QfProgram){ (const char *const *) argv, self->options.timeout * factor,
                      .unconfined = self->options.unconfined, .source = self->copy,
                      .toolchain = self->toolchain };
}

/* Links are skipped, since a link named like a header could point to any file. */
static void
add_headers (GPtrArray *paths, const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GRegex) header = g_regex_new ("\\.(h|hh|hpp|hxx|h\\+\\+|inc|inl|tcc)$",
                                           G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if (g_regex_match (header, name, 0, NULL) && g_lstat (path, &status) == 0 &&
          S_ISREG (status.st_mode))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
}

/* Runs the compiler once, with additional @flags, and with a precompiled header's folder or
 * NULL. */
static QfRun *
run_compiler (const QfCompilation *self, const char *flags, const char *precompiled,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (GStrvBuilder) command = start_command (self);
  g_autoptr (GPtrArray) readable = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = g_path_get_dirname (self->copy);
  g_auto (GStrv) argv = NULL;
  QfProgram compiler;

  if (self->toolchain->language->has_headers)
    {
      /* Users of compilers other than gcc keep their own bits/stdc++.h beside the source. */
      g_autofree char *bits = g_build_filename (self->home, "bits", NULL);

      add_headers (readable, self->home);
      if (!g_file_test (bits, G_FILE_TEST_IS_SYMLINK))
        add_headers (readable, bits);
    }
  if (precompiled != NULL)
    {
      g_strv_builder_add_many (command, "-I", precompiled, NULL);
      g_ptr_array_add (readable, g_strdup (precompiled));
    }
  add_words (self, command, flags, "");
  add_words (self, command, self->toolchain->language->build, "");
  argv = g_strv_builder_end (command);
  compiler = get_compiler (self, argv);
  return qf_run_compiler (&compiler, folder, readable, cancellable, error);
}

static gboolean
succeeded (const QfRun *run)
{
  return run->ending == QF_ENDING_EXITED && run->code == 0;
}

static char *
dup_log (const QfRun *run)
{
  return qf_excerpt (run->errors, G_MAXINT, G_MAXINT);
}

static gboolean
log_matches (const QfRun *run, const char *pattern)
{
  g_autofree char *log = dup_log (run);

  return g_regex_match_simple (pattern, log, 0, 0);
}

static char *
find_precompiled_header (const QfCompilation *self, GCancellable *cancellable)
{
  g_autoptr (GStrvBuilder) command = start_command (self);
  g_auto (GStrv) argv = g_strv_builder_end (command);
  QfProgram compiler = get_compiler (self, argv);

  if (self->toolchain->language != &qf_language_cpp || !qf_cpp_starts_with_all_headers (self->text))
    return NULL;
  return qf_header_cache_find (&compiler, self->options.precompile, cancellable);
}

/* Compiles under the newest standard. A damaged precompiled header must not change the result. */
static QfRun *
run_first (const QfCompilation *self, GCancellable *cancellable, GError **error)
{
  g_autofree char *precompiled = find_precompiled_header (self, cancellable);
  QfRun *run = run_compiler (self, "", precompiled, cancellable, error);

  if (run == NULL || precompiled == NULL || succeeded (run) ||
      (run->ending == QF_ENDING_EXITED &&
       !log_matches (run, "PCH|precompiled|\\.gch|stdc\\+\\+\\.h: |internal compiler error|"
                          "out of memory")))
    return run;

  qf_run_free (run);
  run = run_compiler (self, "", NULL, cancellable, error);
  if (run != NULL && succeeded (run))
    qf_delete_folder (precompiled);
  return run;
}

static gboolean
may_suit_older_standard (const QfCompilation *self, const QfRun *run, gboolean had_c_headers)
{
  g_autofree char *log = dup_log (run);
  gboolean is_mistake;
  QfDiagnostic diagnostic;

  qf_diagnostic_init (&diagnostic, run->errors, self->copy);
  is_mistake = qf_cpp_is_plain_mistake (log, diagnostic.code, had_c_headers);
  qf_diagnostic_clear (&diagnostic);
  return run->ending == QF_ENDING_EXITED && !is_mistake;
}

static void
report_full_folder (GError **error)
{
  g_set_error_literal (error, QF_RUN_ERROR, QF_RUN_ERROR_SYSTEM,
                       _ ("The temporary folder is full."));
}

/* Sets @error and returns TRUE if the compiler's @run failed because of the system rather than the
 * source. */
static gboolean
was_interrupted (const QfCompilation *self, const QfRun *run, GError **error)
{
  if (run->ending == QF_ENDING_TIMED_OUT)
    g_set_error (error, QF_RUN_ERROR, QF_RUN_ERROR_SYSTEM,
                 _ ("The compiler did not finish within %g s."), get_compiler (self, NULL).timeout);
  else if (run->ending == QF_ENDING_SIGNALLED ||
           log_matches (run, "^[\\w+-]+: fatal error: Killed"))
    g_set_error_literal (error, QF_RUN_ERROR, QF_RUN_ERROR_SYSTEM,
                         _ ("The compiler crashed or was killed."));
  else if (log_matches (run, "(?i)no space left|disk (quota|full)") &&
           qf_folder_is_full (self->copy, FULL_DISK_BYTES))
    report_full_folder (error);
  else
    return FALSE;
  return TRUE;
}

/* Sets the note if an older standard accepts the source that the @first run rejected. Returns FALSE
 * if a compiler run failed for a reason unrelated to the source. */
static gboolean
try_older_standards (QfCompilation *self, const QfRun *first, GCancellable *cancellable,
                     GError **error)
{
  gboolean worth_trying =
      self->toolchain->language == &qf_language_cpp &&
      may_suit_older_standard (self, first, qf_cpp_starts_with_all_headers (self->text));

  for (int i = 0; worth_trying && qf_cpp_older_standards[i] != NULL; i++)
    {
      g_autofree char *flags = qf_cpp_get_older_flags (qf_cpp_older_standards[i], self->text);
      g_autoptr (QfRun) run = run_compiler (self, flags, NULL, cancellable, error);

      if (run != NULL && succeeded (run))
        {
          /* Translators: a C++ standard, such as gnu++14. */
          self->note = g_strdup_printf (_ ("The program does not compile as gnu++20, so it was "
                                           "built as %s with the usual C headers."),
                                        qf_cpp_older_standards[i]);
          break;
        }
      if (run == NULL || was_interrupted (self, run, error))
        return FALSE;
      worth_trying = may_suit_older_standard (self, run, TRUE);
    }
  return TRUE;
}

/* Overwrites the copy with a source that is known to be valid, and compiles it. */
static gboolean
compiler_works (const QfCompilation *self, GCancellable *cancellable)
{
  g_autoptr (QfRun) run = NULL;

  if (g_file_set_contents (self->copy, self->toolchain->language->empty_program, -1, NULL))
    run = run_compiler (self, "", NULL, cancellable, NULL);
  return run != NULL && succeeded (run);
}

static void
report_refusal (QfCompilation *self, const QfRun *run, GCancellable *cancellable, GError **error)
{
  g_autofree char *first_line = qf_excerpt (run->errors, 1, 200);
  g_autofree char *sentence = NULL;
  g_autofree char *message = NULL;
  const char *note = run->denial_note;

  if (run->ending == QF_ENDING_OUT_OF_MEMORY)
    {
      g_set_error (error, QF_ERROR, QF_ERROR_LIMIT, _ ("The compiler needed more than %d MB."),
                   QF_FALLBACK_MEGABYTES);
      return;
    }

  self->log = g_bytes_ref (run->errors);
  qf_diagnostic_init (&self->diagnostic, self->log, self->copy);
  /* Free Pascal reports a full disk as an error on a line of the source. */
  if (qf_folder_is_full (self->copy, FULL_DISK_BYTES) && !compiler_works (self, cancellable))
    {
      report_full_folder (error);
      return;
    }
  if (self->diagnostic.line == 0 && !compiler_works (self, cancellable))
    {
      g_set_error (error, QF_RUN_ERROR, QF_RUN_ERROR_SYSTEM,
                   /* Translators: a compiler such as g++, then its own message. */
                   _ ("“%s” is installed but does not work. %s"), self->toolchain->language->tool,
                   first_line);
      return;
    }

  sentence = qf_diagnostic_extend_sentence (&self->diagnostic,
                                            g_strdup (_ ("The program does not compile.")));
  if (note != NULL && self->toolchain->language->has_headers)
    note = _ ("Confinement may be the cause: a source may include only the headers beside it.");
  message = g_strjoin (" ", sentence, note, NULL);
  g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, message);
}

static gboolean
make_run_command (QfCompilation *self, GError **error)
{
  const QfLanguage *language = self->toolchain->language;
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autofree char *entry =
      language->find_entry != NULL ? language->find_entry (self->copy) : g_strdup ("");

  if (entry == NULL)
    {
      g_set_error_literal (error, QF_ERROR, QF_ERROR_SYNTAX, _ ("The program has no “main”."));
      return FALSE;
    }
  add_words (self, command, language->run, entry);
  self->argv = g_strv_builder_end (command);
  return TRUE;
}

gboolean
qf_compile (QfCompilation *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (QfRun) run = run_first (self, cancellable, error);

  if (run == NULL)
    return FALSE;
  if (!succeeded (run) &&
      (was_interrupted (self, run, error) || !try_older_standards (self, run, cancellable, error)))
    return FALSE;
  if (succeeded (run) || self->note != NULL)
    return make_run_command (self, error);

  report_refusal (self, run, cancellable, error);
  return FALSE;
}
