#include "qf-scratch.h"

#include <ftw.h>
#include <stdio.h>

#define MAX_OPEN_FOLDERS 16

G_LOCK_DEFINE_STATIC (living);
static GHashTable *living;

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *walk)
{
  remove (path);
  return 0;
}

static void
remove_folder (gpointer path, gpointer unused, gpointer data)
{
  /* Most are empty. */
  if (remove (path) != 0)
    nftw (path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

/* The last window closes without waiting for its workers. */
static void
remove_living (void)
{
  G_LOCK (living);
  g_hash_table_foreach (living, remove_folder, NULL);
  G_UNLOCK (living);
}

QfScratch *
qf_scratch_new (GError **error)
{
  g_autofree char *path = g_dir_make_tmp ("quadflip-XXXXXX", error);
  QfScratch *self;

  if (path == NULL)
    return NULL;

  self = g_canonicalize_filename (path, NULL);
  G_LOCK (living);
  if (living == NULL)
    {
      living = g_hash_table_new (NULL, NULL);
      atexit (remove_living);
    }
  g_hash_table_add (living, self);
  G_UNLOCK (living);
  return self;
}

void
qf_scratch_free (QfScratch *self)
{
  remove_folder (self, NULL, NULL);
  G_LOCK (living);
  g_hash_table_remove (living, self);
  G_UNLOCK (living);
  g_free (self);
}
