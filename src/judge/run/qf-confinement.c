#include "qf-confinement.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "qf-excerpt.h"

/* Debian 12's Landlock header defines only ABI 2 and earlier. */
#define ACCESS_TRUNCATE (1ULL << 14)
#define SCOPE_ABSTRACT_SOCKETS_AND_SIGNALS 3ULL

typedef struct
{
  guint64 handled_access_fs;
  guint64 handled_access_net;
  guint64 scoped;
} RulesetAttributes;

#define ACCESS_ABI_1 ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1)
#define ACCESS_READ                                                                                \
  (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
/* Excludes creating symbolic links, sockets, FIFOs and devices. */
#define ACCESS_WRITE                                                                               \
  (ACCESS_READ | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |                   \
   LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |    \
   LANDLOCK_ACCESS_FS_REFER | ACCESS_TRUNCATE)
/* The rights that apply to a file that is not a folder. */
#define ACCESS_FILE                                                                                \
  (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |     \
   ACCESS_TRUNCATE)

static const char *const system_paths[] = {
  "/usr",
  "/bin",
  "/sbin",
  "/lib",
  "/lib64",
  "/nix/store",
  "/etc/ld.so.cache",
  "/etc/localtime",
  "/etc/ssl/openssl.cnf", /* Node.js does not start without this file */
  "/proc",
  "/sys/devices/system/cpu",
  "/sys/kernel/mm",
  "/sys/fs/cgroup",
  "/dev/zero",
  "/dev/random",
  "/dev/urandom",
};

static int
get_landlock_abi (void)
{
  const char *forced = g_getenv ("QUADFLIP_LANDLOCK_ABI");
  long abi = syscall (SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);

  return (int) (forced != NULL ? MIN (abi, strtol (forced, NULL, 10)) : abi);
}

gboolean
qf_confinement_is_available (void)
{
  return get_landlock_abi () > 0;
}

/* Failures are ignored: if a rule cannot be added, its path just stays denied. */
static void
allow (int ruleset, const char *path, guint64 access)
{
  struct landlock_path_beneath_attr rule = { access, open (path, O_PATH | O_CLOEXEC) };
  struct stat status;

  if (rule.parent_fd < 0)
    return;
  if (fstat (rule.parent_fd, &status) == 0 && !S_ISDIR (status.st_mode))
    rule.allowed_access &= ACCESS_FILE;
  if (syscall (SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
    g_debug ("No Landlock rule for %s: %s", path, g_strerror (errno));
  close (rule.parent_fd);
}

int
qf_confinement_create_ruleset (QfProcessRole role, const GPtrArray *readable,
                               const GPtrArray *writable)
{
  int abi = get_landlock_abi ();
  guint64 handled =
      ACCESS_ABI_1 | (abi >= 2 ? LANDLOCK_ACCESS_FS_REFER : 0) | (abi >= 3 ? ACCESS_TRUNCATE : 0);
  RulesetAttributes attributes = { handled, 0, abi >= 6 ? SCOPE_ABSTRACT_SOCKETS_AND_SIGNALS : 0 };
  int ruleset = (int) syscall (SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);

  if (ruleset < 0)
    return -1;

  if (role == QF_ROLE_COMMAND)
    allow (ruleset, "/", ACCESS_READ);
  else
    for (gsize i = 0; i < G_N_ELEMENTS (system_paths); i++)
      allow (ruleset, system_paths[i], ACCESS_READ);
  for (guint i = 0; i < readable->len; i++)
    allow (ruleset, readable->pdata[i], ACCESS_READ);

  allow (ruleset, "/dev/null", ACCESS_WRITE & handled);
  for (guint i = 0; i < writable->len; i++)
    allow (ruleset, writable->pdata[i], ACCESS_WRITE & handled);
  return ruleset;
}

/* The supervisor does not see every denied operation, but most languages print an error for it. */
static gboolean
mentions_denial (GBytes *errors)
{
  gsize size;
  const char *text = g_bytes_get_data (errors, &size);
  const char *const messages[] = { "ermission denied", "peration not permitted",
                                   g_strerror (EACCES), g_strerror (EPERM) };

  for (gsize i = 0; size > 0 && i < G_N_ELEMENTS (messages); i++)
    if (memmem (text, size, messages[i], strlen (messages[i])) != NULL)
      return TRUE;
  return FALSE;
}

char *
qf_confinement_describe_denial (const QfSupervisorReport *report, GBytes *errors)
{
  g_autoptr (GBytes) bytes = g_bytes_new (report->denied_path, strlen (report->denied_path));
  g_autofree char *path = qf_excerpt (bytes, 1, sizeof report->denied_path);

  switch (report->denial)
    {
    case QF_DENIED_READ:
      return g_strdup_printf (
          _ ("Confinement may be the cause: the program was not allowed to read “%s”."), path);
    case QF_DENIED_WRITE:
      return g_strdup_printf (
          _ ("Confinement may be the cause: the program was not allowed to write “%s”."), path);
    case QF_DENIED_NETWORK:
      return g_strdup (
          _ ("Confinement may be the cause: the program was not allowed to use the network."));
    case QF_DENIED_NEW_PROCESS:
      return g_strdup (_ (
          "Confinement may be the cause: the program was not allowed to start another process."));
    case QF_DENIED_OTHER_PROCESS:
      return g_strdup (_ (
          "Confinement may be the cause: the program was not allowed to control another process."));
    default:
      return report->denial != QF_DENIED_NOTHING || mentions_denial (errors)
                 ? g_strdup (
                       _ ("Confinement may be the cause: something was denied to the program."))
                 : NULL;
    }
}
