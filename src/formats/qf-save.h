#pragma once

#include "qf-write.h"

/* These save a file atomically: the old file stays whole if anything fails. They write through a
 * symbolic link, keep the file's mode and refuse a read-only file. They also remove the temporary
 * files that killed saves left in that folder. They do blocking I/O. */

typedef gboolean (*QfWriteFunc) (GOutputStream *stream, gconstpointer data, QfControl *control,
                                 GError **error);

/* What qf_write_request() writes: @answer if there is one, and else @problem, in @format. */
typedef struct
{
  const QfProblem *problem;
  const QfAnswer *answer;
  QfFormat format;
} QfWriteRequest;

/* A QfWriteFunc; @data is a QfWriteRequest. */
gboolean qf_write_request (GOutputStream *stream, gconstpointer data, QfControl *control,
                           GError **error);

/* A QfWriteFunc; @data is a string. */
gboolean qf_write_string (GOutputStream *stream, gconstpointer data, QfControl *control,
                          GError **error);

/* Saves to a path exactly as it was typed. A GFile would turn “link/../a” and “new/” into other
 * paths. */
gboolean qf_save_to_path (const char *path, QfWriteFunc write, gconstpointer data,
                          QfControl *control, GError **error);
/* Fails for a file that has no path on this machine. */
const char *qf_get_path_for_saving (GFile *file, GError **error);
gboolean qf_save (GFile *file, QfWriteFunc write, gconstpointer data, QfControl *control,
                  GError **error);
gboolean qf_save_problem (GFile *file, const QfProblem *problem, QfFormat format,
                          QfControl *control, GError **error);
/* As a picture if the name of @file ends in .png or .pbm, and else as text. */
gboolean qf_save_answer (GFile *file, const QfProblem *problem, const QfAnswer *answer,
                         QfControl *control, GError **error);
