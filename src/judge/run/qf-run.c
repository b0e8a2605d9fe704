#include "qf-run.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <sys/wait.h>

#include "qf-confinement.h"
#include "qf-diagnostic.h"
#include "qf-named-files.h"
#include "qf-supervisor.h"
#include "qf-syscall-filter.h"
#include "qf-temp-folder.h"

#define MAX_ERROR_BYTES 65536
/* The wall-clock time limit, as a multiple of the processor time limit. */
#define CLOCK_FACTOR 3

#define MAX_TASKS 256
#define MAX_FILES 1000
/* The disk space that a program may use besides its input and output files. */
#define SPARE_DISK_BYTES (64 * QF_MEGABYTE)
#define MAX_COMPILER_DISK_BYTES (1024 * QF_MEGABYTE)
#define MAX_COMPILER_FILES 100000

/* Java's young generation is small and fixed, so that one array can fill the rest of the heap. */
#define JAVA_YOUNG_MEGABYTES 8
/* What the JVM may use outside its heap, including a stack of 256 MB. */
#define JAVA_OVERHEAD_MEGABYTES 512

/* The exit status of env and of shells for a command that is not on the PATH. */
#define EXIT_NOT_FOUND 127
#define SYSTEM_PATH "/usr/local/bin:/usr/bin:/bin"

G_DEFINE_QUARK (qf - run - error - quark, qf_run_error)

/* One run while it is being set up. */
typedef struct
{
  const QfProgram *program;
  QfProcessRole role;
  const char *folder; /* the run's own folder, or NULL */
  GPtrArray *readable, *writable;
  QfSupervisedRun supervision; /* with an argv and an environment that the launch owns */
} Launch;

static void
launch_init (Launch *self, const QfProgram *program, QfProcessRole role, const char *folder)
{
  *self = (Launch){ program, role, folder, g_ptr_array_new (),
                    g_ptr_array_new_with_free_func (g_free) };
  self->supervision.own_folder = folder;
  self->supervision.argv = g_strdupv ((char **) program->argv);
  self->supervision.settings.confined = !program->unconfined;
  g_ptr_array_add (self->writable, g_strdup (folder));
  if (program->toolchain != NULL)
    g_ptr_array_extend (self->readable, program->toolchain->readable, NULL, NULL);
}

static void
launch_clear (Launch *self)
{
  g_clear_pointer (&self->readable, g_ptr_array_unref);
  g_clear_pointer (&self->writable, g_ptr_array_unref);
  g_strfreev (self->supervision.argv);
  g_strfreev (self->supervision.environment);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Launch, launch_clear)

static void
set_variable (Launch *self, const char *name, const char *value)
{
  self->supervision.environment =
      g_environ_setenv (self->supervision.environment, name, value, TRUE);
}

static void
set_environment (Launch *self)
{
  const QfToolchain *toolchain = self->program->toolchain;

  if (self->program->unconfined || self->role == QF_ROLE_COMMAND)
    self->supervision.environment = g_get_environ ();
  else
    {
      g_autofree char *tools = toolchain != NULL ? g_path_get_dirname (toolchain->tool) : NULL;
      g_autofree char *path = g_strconcat (tools, ":" SYSTEM_PATH, NULL);

      set_variable (self, "PATH", tools != NULL ? path : SYSTEM_PATH);
      set_variable (self, "HOME", self->folder);
      set_variable (self, "LANG", "C.UTF-8");
    }

  if (self->folder != NULL)
    set_variable (self, "TMPDIR", self->folder);
  if (self->supervision.working_folder != NULL)
    set_variable (self, "PWD", self->folder);
  /* Judges ignore leaks. The standard library's bounds checks call abort(), and only the stack
   * trace shows the source line. */
  if (self->program->sanitized)
    {
      set_variable (self, "ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:print_legend=0");
      set_variable (self, "UBSAN_OPTIONS", "print_stacktrace=1");
    }
}

static guint
get_max_megabytes (const QfProgram *program)
{
  return program->megabytes > 0 || program->unconfined ? program->megabytes : QF_FALLBACK_MEGABYTES;
}

static gboolean
has_heap_limit (const Launch *self)
{
  return self->role == QF_ROLE_SOURCE && self->program->toolchain != NULL &&
         self->program->toolchain->language->has_heap_limit;
}

/* Puts the options that size Java's heap right after the command's first word. */
static void
limit_heap (Launch *self, gint64 megabytes)
{
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_auto (GStrv) argv = self->supervision.argv;
  /* The JVM's own objects take 1 MB of the heap, and the JVM does not start with a very small
   * heap. */
  g_autofree char *most =
      g_strdup_printf ("-Xmx%" G_GINT64_FORMAT "m", MAX (megabytes + 1, 8) + JAVA_YOUNG_MEGABYTES);

  g_strv_builder_add_many (command, argv[0], most, "-Xms16m",
                           "-Xmn" G_STRINGIFY (JAVA_YOUNG_MEGABYTES) "m", NULL);
  g_strv_builder_addv (command, (const char **) argv + 1);
  self->supervision.argv = g_strv_builder_end (command);
}

static void
set_limits (Launch *self)
{
  QfSupervisorSettings *settings = &self->supervision.settings;
  gboolean is_compiler = self->role == QF_ROLE_COMPILER;
  int leeway = self->program->lenient ? 2 : 1;
  gint64 megabytes = self->program->megabytes > 0 ? (gint64) self->program->megabytes * leeway
                                                  : get_max_megabytes (self->program);

  if (megabytes > 0 && has_heap_limit (self))
    {
      limit_heap (self, megabytes);
      megabytes += JAVA_OVERHEAD_MEGABYTES;
    }
  settings->max_memory_bytes = megabytes * QF_MEGABYTE;
  settings->max_seconds = self->program->timeout * leeway;
  self->supervision.max_elapsed = CLOCK_FACTOR * settings->max_seconds;
  if (settings->confined)
    {
      settings->max_tasks = is_compiler ? QF_MAX_TASKS : MAX_TASKS;
      settings->max_files = is_compiler ? MAX_COMPILER_FILES : MAX_FILES;
    }
}

static char *
explain_start_errno (const char *path, int code)
{
  if (code == ENOENT && strchr (path, '/') == NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (_ ("it is not on the PATH; put “./” before a program in this folder"));
  if (code == ENOEXEC || (code == EACCES && g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return g_strdup (_ ("it is not an executable; compile it, or put its interpreter before it"));
  if (code == ENOENT && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return g_strdup (_ ("its interpreter was not found; check its first line and its line ends"));
  if (code == ENOENT && strchr (path, ' ') != NULL)
    return g_strdup (_ ("no program has that name; put no quotes around a whole command"));
  return g_strdup (g_strerror (code));
}

static QfRun *
fail_on_system (const QfProgram *program, int code, GError **error)
{
  g_autofree char *name = g_filename_display_basename (program->argv[0]);

  g_set_error (error, QF_RUN_ERROR, QF_RUN_ERROR_SYSTEM,
               /* Translators: a program's name, then the reason. */
               _ ("Quadflip could not run “%s”: %s"), name, g_strerror (code));
  return NULL;
}

static QfRun *
fail_to_start (const Launch *self, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->program->argv[0]);
  g_autofree char *reason = explain_start_errno (self->program->argv[0], code);

  /* Quadflip chooses the command for a source file, so a failure to start it is a system error. */
  if (self->role == QF_ROLE_COMPILER || self->role == QF_ROLE_SOURCE || code == ENOMEM ||
      code == EAGAIN || code == EMFILE || code == ENFILE)
    return fail_on_system (self->program, code, error);

  if (code == EACCES && !self->program->unconfined && qf_file_is_program (self->program->argv[0]))
    {
      g_free (reason);
      reason =
          g_strdup (_ ("confinement may be the cause, if its interpreter is in a private folder"));
    }
  g_set_error (error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
               /* Translators: a program's name, then the reason. */
               _ ("Cannot start “%s”: %s"), name, reason);
  return NULL;
}

/* Replaces the path of the source's temporary copy with the file name that the user knows. Takes
 * ownership of @errors. */
static GBytes *
tidy_errors (GString *errors, const QfProgram *program)
{
  if (program->source != NULL)
    g_string_replace (errors, program->source, strrchr (program->source, '/') + 1, 0);
  if (program->sanitized)
    qf_hide_library_frames (errors);
  return g_string_free_to_bytes (errors);
}

static void
note_ending (QfRun *self, QfRunEnding ending, int code)
{
  if (ending > self->ending)
    return;
  self->ending = ending;
  self->code = code;
}

/* An exception that ends any thread but the main one leaves the exit status at 0. */
static gboolean
is_heap_exhausted (GString *errors)
{
  return g_regex_match_simple (
      "^(Exception in thread .*|Caused by: )?java\\.lang\\.OutOfMemoryError", errors->str,
      G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static char *
describe_denial (const Launch *launch, const QfRun *run)
{
  if (launch->role == QF_ROLE_GRADED && run->code == EXIT_NOT_FOUND)
    return g_strdup (
        _ ("Confinement may be the cause: the program finds only the system’s commands."));
  return qf_confinement_describe_denial (&launch->supervision.report, run->errors);
}

static QfRun *
run_new (Launch *launch)
{
  static const QfRunEnding endings[] = {
    [QF_EXCEEDED_NOTHING] = QF_ENDING_EXITED,
    [QF_EXCEEDED_MEMORY] = QF_ENDING_OUT_OF_MEMORY,
    [QF_EXCEEDED_DISK] = QF_ENDING_TOO_MUCH_DISK,
    [QF_EXCEEDED_TASKS] = QF_ENDING_TOO_MANY_PROCESSES,
    [QF_EXCEEDED_TIME] = QF_ENDING_TIMED_OUT,
  };
  const QfSupervisedRun *supervision = &launch->supervision;
  const QfSupervisorReport *report = &supervision->report;
  int status = report->wait_status;
  QfRun *self = g_new0 (QfRun, 1);

  self->ending = endings[report->exceeded];
  if (supervision->hit_clock)
    note_ending (self, QF_ENDING_TIMED_OUT, 0);
  if (has_heap_limit (launch) && is_heap_exhausted (supervision->errors))
    note_ending (self, QF_ENDING_OUT_OF_MEMORY, 0);
  if (!WIFSIGNALED (status))
    note_ending (self, QF_ENDING_EXITED, WEXITSTATUS (status));
  else if (WTERMSIG (status) == SIGXFSZ)
    note_ending (self, QF_ENDING_TOO_MUCH_DISK, 0);
  else
    note_ending (self, QF_ENDING_SIGNALLED, WTERMSIG (status));

  self->elapsed = supervision->elapsed;
  self->usage = (QfResourceUsage){ report->seconds, (double) report->peak_bytes / QF_MEGABYTE };
  self->output = supervision->output;
  self->errors = tidy_errors (supervision->errors, launch->program);
  self->read_input = supervision->input == NULL || supervision->read_input;
  self->left_children = report->left_children;
  self->max_megabytes = get_max_megabytes (launch->program);
  self->hit_clock = supervision->hit_clock && report->exceeded != QF_EXCEEDED_TIME;
  if (supervision->settings.confined)
    self->denial_note = describe_denial (launch, self);
  return self;
}

/* Sets errno on failure. */
static gboolean
confine (Launch *self)
{
  QfSupervisedRun *supervision = &self->supervision;

  if (!qf_syscall_filter_fill (&supervision->settings, self->role))
    return FALSE;
  if (!qf_confinement_is_available ())
    return TRUE;
  supervision->ruleset = qf_confinement_create_ruleset (self->role, self->readable, self->writable);
  supervision->settings.has_ruleset = supervision->ruleset >= 0;
  return supervision->settings.has_ruleset;
}

static QfRun *
launch_run (Launch *self, GCancellable *cancellable, GError **error)
{
  QfSupervisedRun *supervision = &self->supervision;
  const char *name = supervision->argv[0];
  g_autofree char *path =
      strchr (name, '/') != NULL ? g_strdup (name) : g_find_program_in_path (name);
  g_autoptr (QfRun) run = NULL;
  int code;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (path == NULL)
    return fail_to_start (self, ENOENT, error);

  supervision->path = path;
  if (self->role == QF_ROLE_GRADED && g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_ptr_array_add (self->readable, path);
  set_limits (self);
  if (supervision->settings.confined && !confine (self))
    return fail_on_system (self->program, errno, error);

  code = qf_supervise (supervision, cancellable) ? 0 : errno;
  if (supervision->settings.has_ruleset)
    close (supervision->ruleset);
  /* Java tries to open a socket when it loads its file library, and itself prints any denial that
   * matters. */
  if (supervision->report.denial == QF_DENIED_NETWORK && self->program->toolchain != NULL &&
      self->program->toolchain->language == &qf_language_java)
    supervision->report.denial = QF_DENIED_NOTHING;
  run = run_new (self);
  g_debug ("Ran %s: ending %d, code %d, %.3f s, %.1f MB, denial %d", path, run->ending, run->code,
           run->usage.seconds, run->usage.megabytes, supervision->report.denial);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (code != 0)
    return fail_on_system (self->program, code, error);
  if (supervision->report.exec_errno != 0)
    return fail_to_start (self, supervision->report.exec_errno, error);
  return g_steal_pointer (&run);
}

/* Makes the paths that the user typed absolute, so that they stay valid in the run's folder. */
static void
make_paths_absolute (char **argv, const char *files)
{
  g_autofree char *input = g_strconcat (files, ".in", NULL);
  g_autofree char *output = g_strconcat (files, ".out", NULL);
  g_autofree char *here = g_get_current_dir ();

  for (char **word = argv; *word != NULL; word++)
    {
      gboolean is_path = word == argv
                             ? strchr (*word, '/') != NULL
                             : g_file_test (*word, G_FILE_TEST_EXISTS) &&
                                   g_strcmp0 (*word, input) != 0 && g_strcmp0 (*word, output) != 0;

      if (is_path && !g_path_is_absolute (*word))
        {
          g_autofree char *relative = *word;

          *word = g_build_filename (here, relative, NULL);
        }
    }
}

/* Reads the answer from NAME.out if the program had to write it there, or chose to. */
static void
take_output_file (QfRun *self, const Launch *launch, const char *name, gsize max_output)
{
  g_autoptr (GBytes) output = qf_named_files_read_output (launch->folder, name, max_output);
  gboolean use_file = output != NULL;

  if (launch->program->files != NULL)
    self->lacks_output_file = output == NULL;
  else
    {
      gboolean read_file = qf_named_files_was_input_read (launch->folder, name);

      use_file = use_file && g_bytes_get_size (output) > 0 &&
                 g_bytes_get_size (self->output) <= max_output;
      self->read_input |= read_file;
      self->files_note = qf_named_files_describe (name, read_file, use_file);
    }
  if (use_file)
    {
      g_bytes_unref (self->output);
      self->output = g_steal_pointer (&output);
    }
}

static QfProcessRole
get_role (const QfProgram *program)
{
  if (program->source != NULL)
    return QF_ROLE_SOURCE;
  return program->apart ? QF_ROLE_GRADED : QF_ROLE_COMMAND;
}

/* @folder is NULL only for an unconfined command that keeps the current folder. */
static QfRun *
run_in_folder (const QfProgram *program, const char *folder, const char *files, GBytes *input,
               gsize max_output, GCancellable *cancellable, GError **error)
{
  g_autofree char *built = program->source != NULL ? g_path_get_dirname (program->source) : NULL;
  const char *own_files = built != NULL ? built : program->pupil_folder;
  g_auto (Launch) launch;
  QfSupervisedRun *supervision = &launch.supervision;
  QfRun *run;

  launch_init (&launch, program, get_role (program), folder);
  if (own_files != NULL)
    g_ptr_array_add (launch.readable, (gpointer) own_files);
  if (program->apart || program->files != NULL)
    supervision->working_folder = folder;
  if (supervision->working_folder != NULL && program->source == NULL)
    make_paths_absolute (supervision->argv, program->files);
  set_environment (&launch);

  supervision->input = program->files == NULL ? input : NULL;
  supervision->max_output = program->files == NULL ? max_output : 0;
  supervision->max_errors = MAX_ERROR_BYTES;
  if (folder != NULL)
    supervision->settings.max_disk_bytes =
        (gint64) (max_output + (files != NULL ? g_bytes_get_size (input) : 0)) + SPARE_DISK_BYTES;

  run = launch_run (&launch, cancellable, error);
  if (run != NULL && files != NULL)
    take_output_file (run, &launch, files, max_output);
  return run;
}

static QfRun *
fail_on_folder (const GError *cause, GError **error)
{
  g_set_error_literal (error, QF_RUN_ERROR, QF_RUN_ERROR_SYSTEM, cause->message);
  return NULL;
}

QfRun *
qf_run_program (const QfProgram *program, GBytes *input, gsize max_output,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (QfTempFolder) folder = NULL;
  g_autoptr (GError) cause = NULL;
  g_autoptr (QfRun) run = NULL;
  const char *files;

  g_return_val_if_fail (program != NULL && program->argv != NULL && program->argv[0] != NULL, NULL);

  files = program->files == NULL && program->apart ? program->optional_files : program->files;
  if (program->apart || files != NULL || !program->unconfined)
    folder = qf_temp_folder_new (NULL, &cause);
  if (cause != NULL ||
      (files != NULL && !qf_named_files_write_input (folder, files, input, &cause)))
    return fail_on_folder (cause, error);

  run = run_in_folder (program, folder, files, input, max_output, cancellable, error);
  if (run == NULL)
    return NULL;
  if (g_bytes_get_size (run->output) > max_output)
    note_ending (run, QF_ENDING_FLOODED, 0);

  /* A full disk may have truncated the output file, which is not the program's fault. */
  if (files != NULL && run->ending >= QF_ENDING_TIMED_OUT && qf_folder_is_full (folder, 1))
    return fail_on_system (program, ENOSPC, error);
  return g_steal_pointer (&run);
}

/* Only the compiler can write its cache, so that no tested program can change another's build. */
static void
add_compiler_cache (Launch *self, const QfLanguage *language)
{
  char *cache = g_build_filename (g_get_user_cache_dir (), "quadflip", language->tool, NULL);

  /* Without a usable cache folder, the compiler falls back to one in its temporary HOME. */
  if (g_mkdir_with_parents (cache, 0700) == 0)
    set_variable (self, language->cache_variable, cache);
  g_ptr_array_add (self->writable, cache);
}

QfRun *
qf_run_compiler (const QfProgram *compiler, const char *folder, const GPtrArray *readable,
                 GCancellable *cancellable, GError **error)
{
  const QfLanguage *language = compiler->toolchain->language;
  QfProgram limited = *compiler;
  g_auto (Launch) launch;

  limited.megabytes = QF_FALLBACK_MEGABYTES;
  launch_init (&launch, &limited, QF_ROLE_COMPILER, folder);
  if (readable != NULL)
    g_ptr_array_extend (launch.readable, (GPtrArray *) readable, NULL, NULL);
  launch.supervision.working_folder = folder;
  launch.supervision.max_errors = QF_MEGABYTE;
  launch.supervision.settings.max_disk_bytes = MAX_COMPILER_DISK_BYTES;
  set_environment (&launch);

  if (!compiler->unconfined)
    {
      /* Go would run a C compiler or download a newer Go, and ccache would write its cache. */
      set_variable (&launch, "CGO_ENABLED", "0");
      set_variable (&launch, "GOTOOLCHAIN", "local");
      set_variable (&launch, "CCACHE_DISABLE", "1");
      if (language->cache_variable != NULL)
        add_compiler_cache (&launch, language);
    }
  return launch_run (&launch, cancellable, error);
}

void
qf_run_free (QfRun *self)
{
  g_bytes_unref (self->output);
  g_bytes_unref (self->errors);
  g_free (self->denial_note);
  g_free (self->files_note);
  g_free (self);
}

void
qf_resource_usage_keep_max (QfResourceUsage *self, QfResourceUsage other)
{
  self->seconds = MAX (self->seconds, other.seconds);
  self->megabytes = MAX (self->megabytes, other.megabytes);
}

char *
qf_parse_files_name (const char *text)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  if (g_str_has_suffix (name, ".in") || g_str_has_suffix (name, ".out"))
    *strrchr (name, '.') = '\0';
  return *name != '\0' && strchr (name, '/') == NULL && g_utf8_validate (name, -1, NULL)
             ? g_steal_pointer (&name)
             : NULL;
}
