#include "qf-confinement.h"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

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
