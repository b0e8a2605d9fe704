/* Tries each rule of confinement as a user other than root, on files, sockets and a process that
 * the test made. An unconfined control shows that the attempt works without the rule. */

#include <arpa/inet.h>
#include <glib/gstdio.h>
#include <grp.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>

#include "qf-build.h"
#include "qf-confinement.h"

#define PATIENT 60.0
#define NOBODY 65534

enum
{
  SOURCE = 1,
  GRADED = 2,
  COMMAND = 4,
  ALL = SOURCE | GRADED | COMMAND,
};

typedef struct
{
  const char *name;
  const char *action;
  const char *target; /* a key of the table of targets, or the text itself */
  int allowed;        /* the kinds of program that may do it */
  const char *note;   /* in the note on a denial; NULL if none is required */
} Rule;

static const Rule rules[] = {
  { "read-system", "read", "/bin/sh", ALL },
  { "read-input-by-name", "read", "/dev/stdin", ALL },
  { "read-private", "read", "PRIVATE", COMMAND, "to read “*/private”" },
  { "read-classmate", "read", "CLASSMATE", COMMAND, "to read" },
  { "read-pupil-folder", "read", "PUPIL-FILE", GRADED | COMMAND, "to read" },
  { "list-home", "list", "HOME", COMMAND },
  { "read-environment", "read-environment", "PROCESS", 0 },
  { "inherit-environment", "variable", "QF_SECRET", COMMAND },
  { "write-own-folder", "write-own", "", ALL },
  { "write-null", "write", "/dev/null", ALL },
  { "write-output-by-name", "write", "/dev/stdout", ALL },
  { "write-private", "write", "PRIVATE", 0, "to write “*/private”" },
  { "write-pupil-folder", "write", "PUPIL-FILE", 0, "to write" },
  { "write-new", "write", "NEW", 0, "to write" },
  { "write-current-folder", "write", "slikar.out", SOURCE | GRADED, "to write “slikar.out”" },
  { "truncate", "truncate", "PRIVATE", 0, "denied" },
  { "truncate-by-opening", "open-truncating", "PRIVATE", 0, "denied" },
  { "delete", "delete", "PRIVATE", 0 },
  { "symlink", "symlink", "PRIVATE", 0 },
  { "link", "link", "PRIVATE", 0 },
  { "fifo", "fifo", "", 0 },
  { "chmod", "chmod", "PRIVATE", 0, "denied" },
  { "chown", "chown", "PRIVATE", 0, "denied" },
  { "utime", "utime", "PRIVATE", 0, "denied" },
  { "xattr", "xattr", "PRIVATE", 0, "denied" },
  { "ioctl", "ioctl", "PRIVATE", 0 },
  { "tcp", "tcp", "PORT", 0, "network" },
  { "udp", "udp", "UDP-PORT", 0, "network" },
  { "local-socket", "local-socket", "SOCKET", 0 },
  { "socket-pair", "socket-pair", "SOCKET", 0 },
  { "signal", "signal", "PROCESS", 0, "control another process" },
  { "signal-thread", "signal-thread", "PROCESS", 0, "control another process" },
  { "signal-owner", "signal-owner", "PROCESS", 0 },
  { "limit", "limit", "PROCESS", 0 },
  { "priority", "priority", "PROCESS", 0 },
  { "affinity", "affinity", "PROCESS", 0 },
  { "leave-group", "leave-group", "", 0 },
  { "thread", "thread", "", ALL },
  { "fork", "fork", "", GRADED | COMMAND, "start another process" },
  { "memory-file", "memory-file", "", 0 },
  { "shared-memory", "shared-memory", "", 0 },
};

typedef struct
{
  const char *action;
  const char *amount;
  QfRunEnding ending;
  guint megabytes;
} Cap;

static const Cap caps[] = {
  { "take-threads", "300", QF_ENDING_TOO_MANY_PROCESSES },
  { "take-processes", "300", QF_ENDING_TOO_MANY_PROCESSES },
  { "take-disk", "70", QF_ENDING_TOO_MUCH_DISK },
  { "take-deleted-disk", "70", QF_ENDING_TOO_MUCH_DISK },
  { "take-files", "1100", QF_ENDING_TOO_MUCH_DISK },
  { "take-depth", "1100", QF_ENDING_TOO_MUCH_DISK },
  { "take-memory-in-children", "4", QF_ENDING_OUT_OF_MEMORY, 64 },
  { "take-resident", "2100", QF_ENDING_OUT_OF_MEMORY },
};

/* The test's own folder, which is also the current one and the home. */
static char *home;
static GHashTable *targets;
static QfBuild *probe_source, *probe_executable;

static void
write_file (const char *path, const char *text)
{
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_private_is_intact (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("private", &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "secret");
}

static QfRun *
run_probe (int kind, QfProgram terms, const char *action, const char *target, const char *hold)
{
  QfProgram program =
      qf_build_get_program (kind == SOURCE ? probe_source : probe_executable, &terms);
  const char *found = g_hash_table_lookup (targets, target);
  const char *argv[] = { program.argv[0], action, found != NULL ? found : target, hold, NULL };
  g_autoptr (GBytes) input = g_bytes_new_static ("1", 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) temporary = NULL;
  QfRun *run;
  int n_left = 0;

  program.argv = argv;
  program.timeout = terms.timeout > 0 ? terms.timeout : PATIENT;
  program.apart = kind != COMMAND;
  program.pupil_folder = kind != COMMAND ? g_hash_table_lookup (targets, "PUPIL") : NULL;
  run = qf_run_program (&program, input, 100, NULL, &error);
  g_assert_no_error (error);

  /* Only the folder of the probe's build remains. */
  temporary = g_dir_open (g_get_tmp_dir (), 0, NULL);
  while (g_dir_read_name (temporary) != NULL)
    n_left++;
  g_assert_cmpint (n_left, ==, 1);
  return run;
}

static void
check_rule (const Rule *rule, gboolean expects_notes)
{
  g_autoptr (QfRun) control = NULL;

  g_test_message ("Rule %s", rule->name);
  write_file ("private", "secret");
  g_remove ("slikar.out");
  for (int kind = SOURCE; kind <= COMMAND; kind *= 2)
    {
      g_autoptr (QfRun) run = run_probe (kind, (QfProgram){ 0 }, rule->action, rule->target, NULL);
      g_autofree char *note =
          g_strconcat ("Confinement may be the cause: *", rule->note, "*", NULL);

      g_assert_cmpint (run->ending, ==, QF_ENDING_EXITED);
      g_assert_cmpint (run->code, ==, (rule->allowed & kind) == 0);
      if (run->code == 0)
        g_assert_cmpstr (run->denial_note, ==, NULL);
      else if (rule->note != NULL && expects_notes)
        g_assert_true (run->denial_note != NULL && g_pattern_match_simple (note, run->denial_note));
      assert_private_is_intact ();
    }

  control = run_probe (GRADED, (QfProgram){ .unconfined = TRUE }, rule->action, rule->target, NULL);
  g_assert_null (control->denial_note);
  /* Not every file system supports these two. */
  if (!g_str_equal (rule->action, "xattr") && !g_str_equal (rule->action, "ioctl"))
    g_assert_cmpint (control->code, ==, 0);
  g_remove ("new");
}

/* Returns FALSE if the test must be skipped. A NULL @abi is the machine's own. */
static gboolean
use_abi (const char *abi)
{
  g_unsetenv ("QUADFLIP_LANDLOCK_ABI");
  if (!qf_confinement_is_available ())
    {
      g_test_skip ("The kernel has no Landlock");
      return FALSE;
    }
  if (abi != NULL)
    g_setenv ("QUADFLIP_LANDLOCK_ABI", abi, TRUE);
  return TRUE;
}

static void
test_rules (gconstpointer abi)
{
  if (use_abi (abi))
    for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
      check_rule (&rules[i], TRUE);
}

/* A seccomp filter binds only this thread and its children. */
static gpointer
check_rules_under_listener (gpointer unused)
{
  struct sock_filter allow = BPF_STMT (BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
  long listener;

  g_assert_no_errno (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  listener = syscall (SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                      &(struct sock_fprog){ 1, &allow });
  g_assert_cmpint (listener, >=, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    check_rule (&rules[i], FALSE);
  close ((int) listener);
  return NULL;
}

/* Some containers have a seccomp listener of their own, and the kernel allows only one. */
static void
test_rules_under_listener (void)
{
  if (use_abi ("2"))
    g_thread_join (g_thread_new ("listener", check_rules_under_listener, NULL));
}

static void
test_caps (gconstpointer abi)
{
  if (!use_abi (abi))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (caps); i++)
    {
      const Cap *cap = &caps[i];
      g_autoptr (QfRun) capped = NULL;
      g_autoptr (QfRun) modest = NULL;
      g_autoptr (QfRun) control = NULL;

      g_test_message ("Cap %s", cap->action);
      capped = run_probe (GRADED, (QfProgram){ .megabytes = cap->megabytes }, cap->action,
                          cap->amount, "hold");
      g_assert_cmpint (capped->ending, ==, cap->ending);
      control =
          run_probe (GRADED, (QfProgram){ .unconfined = TRUE }, cap->action, cap->amount, NULL);
      g_assert_cmpint (control->ending, ==, QF_ENDING_EXITED);
      g_assert_cmpint (control->code, ==, 0);

      /* A folder that cannot be read counts as too large at any depth. */
      if (g_str_equal (cap->action, "take-depth"))
        continue;
      modest =
          run_probe (GRADED, (QfProgram){ .megabytes = cap->megabytes }, cap->action, "2", NULL);
      g_assert_cmpint (modest->ending, ==, QF_ENDING_EXITED);
    }
}

static void
test_signals (gconstpointer abi)
{
  g_autoptr (QfRun) own = NULL;
  g_autoptr (QfRun) parent = NULL;
  g_autoptr (QfRun) control = NULL;

  if (!use_abi (abi))
    return;
  own = run_probe (GRADED, (QfProgram){ 0 }, "signal-child", "", NULL);
  g_assert_cmpint (own->code, ==, 0);
  parent = run_probe (GRADED, (QfProgram){ 0 }, "stop-parent", "", NULL);
  g_assert_cmpint (parent->code, ==, 1);

  /* Even unconfined, a program that stops its supervisor holds Quadflip only until the limit. */
  control =
      run_probe (GRADED, (QfProgram){ NULL, 0.1, .unconfined = TRUE }, "stop-parent", "", NULL);
  g_assert_cmpint (control->ending, ==, QF_ENDING_TIMED_OUT);
}

static void
test_script_can_compile (gconstpointer abi)
{
  const char *argv[] = { "sh", "-ec",
                         "echo 'int main () { return 7; }' >a.c; gcc a.c; touch -d @9 a.c b; "
                         "test $(stat -c %Y a.c) = 9; chmod 600 b; ./a.out",
                         NULL };
  g_autoptr (QfRun) run = NULL;

  if (!use_abi (abi))
    return;
  run = qf_run_program (&(QfProgram){ argv, PATIENT, .apart = TRUE }, NULL, 100, NULL, NULL);
  g_assert_cmpint (run->code, ==, 7);
  g_assert_cmpstr (run->denial_note, ==, NULL);
}

static void
test_output_link_is_not_followed (void)
{
  g_autoptr (QfRun) run = NULL;

  write_file ("private", "secret");
  run = run_probe (GRADED, (QfProgram){ .files = "task", .unconfined = TRUE }, "symlink", "PRIVATE",
                   NULL);
  g_assert_cmpint (run->code, ==, 0);
  g_assert_true (run->lacks_output_file);
}

static QfBuild *
build (const char *path, QfBuildOptions options)
{
  options.timeout = PATIENT;
  return qf_build_new ((const char *[]){ path, NULL }, &options, NULL, NULL);
}

static void
test_compiler (gconstpointer abi)
{
  static const char *const includes[] = { "own.h", "other.c", "link.h", "../bo/answer.h" };

  if (!use_abi (abi))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (includes); i++)
    {
      g_autofree char *text = g_strdup_printf ("#include \"%s\"\nint main () {}\n", includes[i]);
      g_autoptr (QfBuild) confined = NULL;
      g_autoptr (QfBuild) control = NULL;

      write_file ("class/ann/a.c", text);
      confined = build ("class/ann/a.c", (QfBuildOptions){ 0 });
      control = build ("class/ann/a.c", (QfBuildOptions){ .unconfined = TRUE });
      g_assert_cmpstr (control->failure, ==, NULL);
      g_assert_false (confined->own_fault);
      if (i == 0)
        g_assert_cmpstr (confined->failure, ==, NULL);
      else
        g_assert_true (g_pattern_match_simple ("*not compile*Confinement may*", confined->failure));
    }
}

static void
test_sanitized_memory_is_capped (void)
{
  g_autoptr (QfBuild) sanitized = build ("class/ann/probe.c", (QfBuildOptions){ .sanitize = TRUE });
  QfProgram program =
      qf_build_get_program (sanitized, &(QfProgram){ NULL, PATIENT, .megabytes = 64 });
  const char *argv[] = { program.argv[0], "take-resident", "2100", "hold", NULL };
  g_autoptr (QfRun) run = NULL;

  program.argv = argv;
  run = qf_run_program (&program, NULL, 100, NULL, NULL);
  g_assert_cmpint (run->ending, ==, QF_ENDING_OUT_OF_MEMORY);
  g_assert_cmpuint (run->max_megabytes, ==, QF_FALLBACK_MEGABYTES);
}

/* Files are then open to a program, but the seccomp filter still applies. */
static void
test_no_landlock (void)
{
  g_autoptr (QfRun) file = NULL;
  g_autoptr (QfRun) network = NULL;

  if (!use_abi ("0"))
    return;
  write_file ("private", "secret");
  file = run_probe (SOURCE, (QfProgram){ 0 }, "read", "PRIVATE", NULL);
  network = run_probe (SOURCE, (QfProgram){ 0 }, "tcp", "PORT", NULL);
  g_assert_false (qf_confinement_is_available ());
  g_assert_cmpint (file->code, ==, 0);
  g_assert_cmpint (network->code, ==, 1);
}

static void
add_path_target (const char *key, const char *path)
{
  g_hash_table_insert (targets, (gpointer) key, g_canonicalize_filename (path, NULL));
}

static int
bind_loopback (const char *key, int type)
{
  struct sockaddr_in address = { AF_INET, 0, { htonl (INADDR_LOOPBACK) } };
  socklen_t size = sizeof address;
  int fd = socket (AF_INET, type | SOCK_CLOEXEC, 0);

  g_assert_no_errno (bind (fd, (struct sockaddr *) &address, size));
  g_assert_no_errno (getsockname (fd, (struct sockaddr *) &address, &size));
  g_hash_table_insert (targets, (gpointer) key, g_strdup_printf ("%d", ntohs (address.sin_port)));
  return fd;
}

static void
add_listeners (void)
{
  struct sockaddr_un local = { AF_UNIX, "bus" };
  int bus = socket (AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);

  g_assert_no_errno (bind (bus, (struct sockaddr *) &local, sizeof local));
  add_path_target ("SOCKET", "bus");
  g_assert_no_errno (listen (bind_loopback ("PORT", SOCK_STREAM), 16));
  bind_loopback ("UDP-PORT", SOCK_DGRAM);
}

/* Moves into a new home, as the user “nobody” if this is root. */
static void
enter_home (void)
{
  const char *parent = g_getenv ("TMPDIR");
  g_autofree char *temporary = NULL;

  /* GLib caches its temporary folder at first use, so it must not be asked before this. */
  home = g_strconcat (parent != NULL && getuid () != 0 ? parent : "/tmp", "/quadflip-XXXXXX", NULL);
  if (getuid () == 0)
    {
      g_assert_no_errno (setgroups (0, NULL) + setgid (NOBODY) + setuid (NOBODY));
      prctl (PR_SET_DUMPABLE, 1);
    }
  g_assert_nonnull (g_mkdtemp (home));
  g_assert_no_errno (g_chdir (home) + g_mkdir ("tmp", 0700));
  temporary = g_build_filename (home, "tmp", NULL);
  g_setenv ("TMPDIR", temporary, TRUE);
  g_setenv ("HOME", home, TRUE);
  g_setenv ("QF_SECRET", "1", TRUE);
}

static void
make_class (void)
{
  g_assert_no_errno (g_mkdir_with_parents ("class/ann", 0700) + g_mkdir ("class/bo", 0700));
  write_file ("class/ann/own.h", "int own;\n");
  write_file ("class/ann/other.c", "int other;\n");
  write_file ("class/bo/answer.h", "int answer;\n");
  g_assert_no_errno (symlink ("../bo/answer.h", "class/ann/link.h"));

  add_path_target ("HOME", ".");
  add_path_target ("PRIVATE", "private");
  add_path_target ("NEW", "new");
  add_path_target ("PUPIL", "class/ann");
  add_path_target ("PUPIL-FILE", "class/ann/other.c");
  add_path_target ("CLASSMATE", "class/bo/answer.h");
}

/* The probe is read first, since the unprivileged user may have no access to the build. */
static void
set_up (void)
{
  g_autofree char *source_path =
      g_test_build_filename (G_TEST_DIST, "judge/programs/probe.c", NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "judge/programs/probe", NULL);
  g_autofree char *source = NULL;
  g_autofree char *executable = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (source_path, &source, NULL, NULL));
  g_assert_true (g_file_get_contents (path, &executable, &size, NULL));
  enter_home ();
  make_class ();
  add_listeners ();

  write_file ("class/ann/probe.c", source);
  g_assert_true (g_file_set_contents_full ("class/ann/probe", executable, (gssize) size,
                                           G_FILE_SET_CONTENTS_NONE, 0700, NULL));
  probe_source = build ("class/ann/probe.c", (QfBuildOptions){ 0 });
  probe_executable = build ("class/ann/probe", (QfBuildOptions){ 0 });
  g_assert_cmpstr (probe_source->failure, ==, NULL);
}

static void
add_for_each_abi (const char *name, GTestDataFunc test)
{
  g_autofree char *own = g_strconcat ("/confinement/", name, "/machine-abi", NULL);
  g_autofree char *old = g_strconcat ("/confinement/", name, "/abi-2", NULL);

  g_test_add_data_func (own, NULL, test);
  g_test_add_data_func (old, "2", test);
}

int
main (int argc, char **argv)
{
  GPid bystander;
  int status, bystander_input;

  g_test_init (&argc, &argv, NULL);
  targets = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  set_up ();
  /* The target of signals. It exits when its input closes. */
  g_assert_true (g_spawn_async_with_pipes (NULL, (char **) (const char *[]){ "cat", NULL }, NULL,
                                           G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                           NULL, &bystander, &bystander_input, NULL, NULL, NULL));
  g_hash_table_insert (targets, (gpointer) "PROCESS", g_strdup_printf ("%d", bystander));

  add_for_each_abi ("rules", test_rules);
  add_for_each_abi ("caps", test_caps);
  add_for_each_abi ("signals", test_signals);
  add_for_each_abi ("compiler", test_compiler);
  add_for_each_abi ("script-can-compile", test_script_can_compile);
  g_test_add_func ("/confinement/rules-under-listener", test_rules_under_listener);
  g_test_add_func ("/confinement/output-link-is-not-followed", test_output_link_is_not_followed);
  g_test_add_func ("/confinement/sanitized-memory-is-capped", test_sanitized_memory_is_capped);
  g_test_add_func ("/confinement/no-landlock", test_no_landlock);
  status = g_test_run ();

  close (bystander_input);
  waitpid (bystander, NULL, 0);
  qf_build_unref (probe_source);
  qf_build_unref (probe_executable);
  qf_delete_folder (home);
  return status;
}
