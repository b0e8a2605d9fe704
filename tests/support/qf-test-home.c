#include <ftw.h>
#include <glib/gstdio.h>

#include "qf-test.h"

#define MAX_OPEN_FOLDERS 16

static char *home;

static int
remove_below_top (const char *path, const struct stat *status, int type, struct FTW *place)
{
  if (place->level > 0)
    g_remove (path);
  return 0;
}

void
qf_test_empty_home (void)
{
  nftw (home, remove_below_top, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void
remove_home (void)
{
  qf_test_empty_home ();
  g_rmdir (home);
}

void
qf_test_use_own_home (void)
{
  static const char *const variables[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                           "XDG_STATE_HOME" };

  home = g_dir_make_tmp ("quadflip-home-XXXXXX", NULL);
  g_assert_nonnull (home);
  atexit (remove_home);

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *folder = g_build_filename (home, variables[i], NULL);

      g_setenv (variables[i], folder, TRUE);
    }
}
