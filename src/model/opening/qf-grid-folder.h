#pragma once

#include "qf-file-summary.h"

/* A list of grid files that are open together: those of a folder, or several that the user chose.
 * Workers summarize each file, and do so again when it or one of its outputs changes on disk. No
 * grid is kept in memory.
 *
 * Signal "changed": some files have new summaries, or files were added. */
#define QF_TYPE_GRID_FOLDER (qf_grid_folder_get_type ())
G_DECLARE_FINAL_TYPE (QfGridFolder, qf_grid_folder, QF, GRID_FOLDER, GObject)

/* One file in the list. It is valid as long as its QfGridFolder exists. */
typedef struct
{
  GFile *file;
  char *name;             /* the path relative to the files' common folder, in UTF-8 */
  QfFileSummary *summary; /* NULL until the file has been read */

  /*< private >*/
  gboolean is_queued, is_running;
} QfGridFile;

typedef struct
{
  guint n_read; /* files that have a summary, including unreadable ones */
  guint n_unreadable;
  guint n_outputs;
  guint n_wrong;
  guint n_unproven;
} QfFolderTotals;

/* @files holds at least one GFile. @opened is the folder that they were listed from, or NULL; new
 * grid files in that folder are added automatically. A grid that names no puzzle is read as
 * @puzzle. */
QfGridFolder *qf_grid_folder_new (GPtrArray *files, GFile *opened, const QfPuzzle *puzzle);

const QfPuzzle *qf_grid_folder_get_puzzle (QfGridFolder *self);
guint qf_grid_folder_get_n_files (QfGridFolder *self);
const QfGridFile *qf_grid_folder_get_file (QfGridFolder *self, guint index);
/* Returns NULL if @file is NULL or is not in the list. */
const QfGridFile *qf_grid_folder_find (QfGridFolder *self, GFile *file);

QfFolderTotals qf_grid_folder_get_totals (QfGridFolder *self);
/* The totals in a few words: “3 of 20 outputs are wrong”. */
char *qf_grid_folder_describe (QfGridFolder *self);
