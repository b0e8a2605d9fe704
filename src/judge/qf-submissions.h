#pragma once

#include <glib.h>

/* One row of a class's grades: a program, or a pupil's folder or archive with nothing to run. */
typedef struct
{
  char *path;
  char *pupil_folder;  /* the direct subfolder of the class that holds the program, or NULL */
  char *obstacle;      /* a sentence on why there is nothing to run, or NULL */
  gboolean unreadable; /* the obstacle is a folder that could not be read */
} QfSubmission;

/* Returns an array of the QfSubmissions that @paths name, sorted by path. A folder is expanded to
 * the sources and executables in it and its subfolders; the paths of its other files are added to
 * @skipped, which may be NULL. Fails if a path does not exist or there is no program at all.
 * Blocks. */
GPtrArray *qf_list_submissions (const char *const *paths, GPtrArray *skipped, GError **error);
