#include "qf-scratch.h"

#include <ftw.h>
#include <stdio.h>

#define MAX_OPEN_FOLDERS 16

QfScratch *
qf_scratch_new (GError **error)
{
  g_autofree char *path = g_dir_make_tmp ("quadflip-XXXXXX", error);

  return path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  remove (path);
  return 0;
}

void
qf_scratch_free (QfScratch *self)
{
  /* Most are empty. */
  if (remove (self) != 0)
    nftw (self, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
  g_free (self);
}
