#pragma once

#include <gio/gio.h>

/* The files that the user gave, grouped by their names and types. No grid is read for this. Each
 * array holds GFiles and is never NULL. */
typedef struct
{
  GPtrArray *inputs;   /* named like “a.in”, or grid files that were found in a folder */
  GPtrArray *outputs;  /* named like “a.out” */
  GPtrArray *programs; /* sources and executables that were given by name */
  GPtrArray *others;   /* files that must be read to be classified */

  GFile *folder;        /* the first folder among the files, or NULL */
  gboolean holds_class; /* a folder holds several sources, or programs and no grids */
} QfFileGroups;

/* Does blocking I/O. Fails if a folder cannot be listed, or holds nothing to open. @self must be
 * cleared in either case. */
gboolean qf_file_groups_init (QfFileGroups *self, GPtrArray *files, GError **error);
void qf_file_groups_clear (QfFileGroups *self);

/* TRUE for an input, a PNG or PBM picture or a document, unless it is hidden. */
gboolean qf_file_is_named_grid (GFile *file);

/* An empty array that owns its GFiles. */
GPtrArray *qf_files_new (void);
/* Appends each file of @more to @files, unless it is there already. */
void qf_files_merge (GPtrArray *files, GPtrArray *more);
/* Sorts @files so that “2.in” comes before “10.in”. */
void qf_files_sort (GPtrArray *files);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QfFileGroups, qf_file_groups_clear)
