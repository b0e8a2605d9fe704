#pragma once

#include "qf-write.h"

/* The functions below save a file atomically: the old file stays intact if anything fails. They
 * follow symbolic links, keep the file's mode and refuse a read-only file. They also remove the
 * temporary files that killed processes left in the file's folder. They do blocking I/O. */

typedef gboolean (*QfWriteFunc) (GOutputStream *stream, gconstpointer data, QfControl *control,
                                 GError **error);

/* The input of qf_write_request(), which writes @answer if it is set, or else @problem, in
 * @format. */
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
/* Saves the answer as a picture if the name of @file ends in .png or .pbm, and otherwise as
 * text. */
gboolean qf_save_answer (GFile *file, const QfProblem *problem, const QfAnswer *answer,
                         QfControl *control, GError **error);
