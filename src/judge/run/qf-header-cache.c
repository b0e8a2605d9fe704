#include "qf-header-cache.h"

#include <glib/gstdio.h>
#include <pthread.h>

#include "qf-temp-folder.h"

/* One header for plain builds and one for builds with sanitizers. */
#define MAX_HEADERS 2
#define COMPILE_SECONDS 120
/* An unfinished header this old was left by a Quadflip process that was killed. */
#define ABANDONED_SECONDS 3600
#define WAIT_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)
#define HEADER_NAME "bits/stdc++.h"
#define HEADER_FILE HEADER_NAME ".gch"

typedef enum
{
  HEADER_IDLE,
  HEADER_COMPILING,
  HEADER_FAILED, /* not retried, since a compile takes seconds */
} HeaderState;

typedef struct
{
  char *folder;
  GStrv argv;
  const QfToolchain *toolchain;
  gboolean unconfined;
} HeaderJob;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GHashTable *states; /* maps a header's folder to its HeaderState */
/* The threads that continue building while a header is compiled, at most one for each remaining
 * core. */
static GHashTable *builders;

static gint64
get_modified_time (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : 0;
}

/* An upgrade of the compiler or of the system's headers changes the folder's name. */
static char *
get_folder (const QfProgram *compiler)
{
  g_autofree char *command = g_strjoinv ("\n", (char **) compiler->argv);
  g_autofree char *key =
      g_strdup_printf ("%s\n%" G_GINT64_FORMAT "\n%" G_GINT64_FORMAT, command,
                       get_modified_time (compiler->argv[0]), get_modified_time ("/usr/include"));
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);

  return g_build_filename (g_get_user_cache_dir (), "quadflip", "headers", name, NULL);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = get_modified_time (*(char *const *) a);
  gint64 second = get_modified_time (*(char *const *) b);

  return (first < second) - (first > second);
}

/* Deletes the oldest headers in @cache, until there is room for one more. */
static void
make_room (const char *cache)
{
  g_autoptr (GPtrArray) headers = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) dir = g_dir_open (cache, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (cache, name, NULL);

      if (!g_str_has_prefix (name, QF_TEMP_FOLDER_PREFIX))
        g_ptr_array_add (headers, g_steal_pointer (&path));
      else if (get_modified_time (path) < time (NULL) - ABANDONED_SECONDS)
        qf_delete_folder (path);
    }
  g_ptr_array_sort (headers, compare_newest_first);
  for (guint i = MAX_HEADERS - 1; i < headers->len; i++)
    qf_delete_folder (headers->pdata[i]);
}

/* Compiles in a temporary folder and then renames the folder, so that no build sees an incomplete
 * header. */
static gboolean
compile_header (const HeaderJob *job)
{
  g_autofree char *cache = g_path_get_dirname (job->folder);
  g_autoptr (QfTempFolder) folder =
      g_mkdir_with_parents (cache, 0700) == 0 ? qf_temp_folder_new (cache, NULL) : NULL;
  g_autofree char *bits = g_strconcat (folder, "/bits", NULL);
  g_autofree char *source = g_strconcat (folder, "/all.h", NULL);
  g_autofree char *forwarder = g_strconcat (folder, "/" HEADER_NAME, NULL);
  QfProgram compiler = { (const char *const *) job->argv, COMPILE_SECONDS,
                         .unconfined = job->unconfined, .toolchain = job->toolchain };
  g_autoptr (QfRun) run = NULL;

  /* If a source includes the header a second time, gcc opens it beside the precompiled one. */
  if (folder == NULL || g_mkdir (bits, 0700) != 0 ||
      !g_file_set_contents (source, "#include <" HEADER_NAME ">\n", -1, NULL) ||
      !g_file_set_contents (forwarder, "#include_next <" HEADER_NAME ">\n", -1, NULL))
    return FALSE;
  run = qf_run_compiler (&compiler, folder, NULL, NULL, NULL);
  if (run == NULL || run->ending != QF_ENDING_EXITED || run->code != 0)
    return FALSE;

  g_remove (source);
  qf_delete_folder (job->folder);
  make_room (cache);
  return g_rename (folder, job->folder) == 0;
}

static gpointer
run_job (gpointer data)
{
  g_autofree HeaderJob *job = data;
  HeaderState state = compile_header (job) ? HEADER_IDLE : HEADER_FAILED;

  g_debug ("Precompiling %s %s", job->folder, state == HEADER_IDLE ? "succeeded" : "failed");
  g_strfreev (job->argv);
  pthread_mutex_lock (&lock);
  g_hash_table_insert (states, job->folder, GINT_TO_POINTER (state));
  pthread_mutex_unlock (&lock);
  return NULL;
}

/* The caller holds the lock. */
static void
start_job (const QfProgram *compiler, const char *folder)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  HeaderJob *job = g_new (HeaderJob, 1);

  g_strv_builder_addv (command, (const char **) compiler->argv);
  g_strv_builder_add_many (command, "-x", "c++-header", "all.h", "-o", HEADER_FILE, NULL);
  *job = (HeaderJob){ g_strdup (folder), g_strv_builder_end (command), compiler->toolchain,
                      compiler->unconfined };
  g_hash_table_insert (states, g_strdup (folder), GINT_TO_POINTER (HEADER_COMPILING));
  g_hash_table_remove_all (builders);
  g_hash_table_add (builders, g_thread_self ());
  g_thread_unref (g_thread_new ("precompile", run_job, job));
}

static HeaderState
get_state (const char *folder)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (states, folder));
}

/* Waits for the header, unless a CPU core is free to build without it. The caller holds the
 * lock. */
static void
wait_for_header (const char *folder, GCancellable *cancellable)
{
  if (g_hash_table_size (builders) + 1 < g_get_num_processors ())
    g_hash_table_add (builders, g_thread_self ());
  if (g_hash_table_contains (builders, g_thread_self ()))
    return;

  while (get_state (folder) == HEADER_COMPILING && !g_cancellable_is_cancelled (cancellable))
    {
      pthread_mutex_unlock (&lock);
      g_usleep (WAIT_INTERVAL);
      pthread_mutex_lock (&lock);
    }
}

char *
qf_header_cache_find (const QfProgram *compiler, gboolean create, GCancellable *cancellable)
{
  g_autofree char *folder = get_folder (compiler);
  g_autofree char *header = g_build_filename (folder, HEADER_FILE, NULL);
  gboolean exists;

  pthread_mutex_lock (&lock);
  if (states == NULL)
    {
      states = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      builders = g_hash_table_new (NULL, NULL);
    }
  if (get_state (folder) == HEADER_COMPILING)
    wait_for_header (folder, cancellable);
  exists = g_file_test (header, G_FILE_TEST_IS_REGULAR);
  if (!exists && create && get_state (folder) == HEADER_IDLE)
    start_job (compiler, folder);
  pthread_mutex_unlock (&lock);
  return exists ? g_steal_pointer (&folder) : NULL;
}

static gboolean
is_compiling (gpointer folder, gpointer state, gpointer data)
{
  return GPOINTER_TO_INT (state) == HEADER_COMPILING;
}

gboolean
qf_header_cache_is_busy (void)
{
  gboolean busy;

  pthread_mutex_lock (&lock);
  busy = states != NULL && g_hash_table_find (states, is_compiling, NULL) != NULL;
  pthread_mutex_unlock (&lock);
  return busy;
}

void
qf_header_cache_wait (GCancellable *cancellable)
{
  while (qf_header_cache_is_busy () && !g_cancellable_is_cancelled (cancellable))
    g_usleep (WAIT_INTERVAL);
}
