#include "qf-toolchain.h"

#include <glib/gi18n-lib.h>
#include <glob.h>
#include <pthread.h>

#include "qf-excerpt.h"
#include "qf-supervisor.h"

#define LOCATE_SECONDS 90
#define MAX_LOCATE_BYTES 16384

static gboolean
contains_path (const char *folder, const char *path)
{
  g_autoptr (GFile) outer = g_file_new_for_path (folder);
  g_autoptr (GFile) inner = g_file_new_for_path (path);

  return g_file_equal (inner, outer) || g_file_has_prefix (inner, outer);
}

/* A toolchain may be installed in a folder that also holds the user's files, such as ~/.local. */
static void
add_prefix (QfToolchain *self, const char *prefix)
{
  static const char *const parts[] = { "bin", "include", "lib", "lib64", "libexec" };

  if (!contains_path (prefix, g_get_home_dir ()) &&
      !contains_path (prefix, g_get_user_data_dir ()) && !contains_path (prefix, g_get_tmp_dir ()))
    g_ptr_array_add (self->readable, g_strdup (prefix));
  else
    for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
      g_ptr_array_add (self->readable, g_build_filename (prefix, parts[i], NULL));
}

static void
add_config_files (QfToolchain *self)
{
  glob_t found;

  if (self->language->config_files == NULL ||
      glob (self->language->config_files, 0, NULL, &found) != 0)
    return;
  for (gsize i = 0; i < found.gl_pathc; i++)
    g_ptr_array_add (self->readable, g_strdup (found.gl_pathv[i]));
  globfree (&found);
}

/* Returns the lines that @tool prints about its installation. The tool reads no tested source, so
 * it is not confined. It runs in the root folder, so that no project's settings affect the
 * result. */
static char **
locate (const QfLanguage *language, const char *tool, GCancellable *cancellable, GError **error)
{
  g_autofree char *command = g_strconcat (language->tool, " ", language->locate, NULL);
  g_auto (GStrv) argv = g_strsplit (command, " ", -1);
  g_auto (GStrv) environment = g_get_environ ();
  QfSupervisedRun run = { tool,
                          argv,
                          environment,
                          "/",
                          .max_output = MAX_LOCATE_BYTES,
                          .max_errors = MAX_LOCATE_BYTES,
                          .max_elapsed = LOCATE_SECONDS };
  gboolean ran = qf_supervise (&run, cancellable);
  g_autoptr (GBytes) output = run.output;
  g_autoptr (GBytes) errors = g_string_free_to_bytes (run.errors);
  g_autofree char *text = g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output));
  g_autofree char *reason = qf_excerpt (errors, 1, 200);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (ran && run.report.wait_status == 0 && text != NULL && g_path_is_absolute (text))
    return g_strsplit (g_strchomp (text), "\n", -1);

  g_set_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
               /* Translators: a compiler such as rustc, then its own message. */
               _ ("“%s” is installed but does not work. %s"), language->tool, reason);
  return NULL;
}

static QfToolchain *
toolchain_new (const QfLanguage *language, const char *found, GCancellable *cancellable,
               GError **error)
{
  g_auto (GStrv) lines =
      language->locate != NULL ? locate (language, found, cancellable, error) : g_new0 (char *, 1);
  g_autofree char *real = NULL;
  QfToolchain *self;

  if (lines == NULL)
    return NULL;

  self = g_new0 (QfToolchain, 1);
  self->language = language;
  self->readable = g_ptr_array_new_with_free_func (g_free);
  self->tool = lines[0] != NULL ? g_strconcat (lines[0], language->located_tool, NULL)
                                : g_canonicalize_filename (found, NULL);
  real = realpath (self->tool, NULL);
  self->tools_folder = g_path_get_dirname (real != NULL ? real : self->tool);

  g_ptr_array_add (self->readable, g_strdup (self->tool));
  if (g_str_has_suffix (self->tools_folder, "/bin"))
    {
      g_autofree char *prefix = g_path_get_dirname (self->tools_folder);

      add_prefix (self, prefix);
    }
  for (int i = 0; lines[i] != NULL; i++)
    add_prefix (self, lines[i]);
  add_config_files (self);
  g_debug ("%s is built with %s", language->name, self->tool);
  return self;
}

const QfToolchain *
qf_toolchain_find (const QfLanguage *language, GCancellable *cancellable, GError **error)
{
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static GHashTable *by_path;
  g_autofree char *found = g_find_program_in_path (language->tool);
  QfToolchain *self;

  if (found == NULL)
    {
      g_set_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT,
                   /* Translators: a programming language, then a compiler such as g++. */
                   _ ("A %s source needs “%s”, which is not installed or not on the PATH."),
                   language->name, language->tool);
      return NULL;
    }

  pthread_mutex_lock (&lock);
  if (by_path == NULL)
    by_path = g_hash_table_new (g_str_hash, g_str_equal);
  self = g_hash_table_lookup (by_path, found);
  if (self == NULL && (self = toolchain_new (language, found, cancellable, error)) != NULL)
    g_hash_table_insert (by_path, g_steal_pointer (&found), self);
  pthread_mutex_unlock (&lock);
  return self;
}
