#pragma once

#include "qf-write.h"

/* Saving that leaves the old file whole if anything fails. It writes through a symbolic link, keeps
 * the file's mode and refuses a read-only file. It also removes the hidden drafts that killed saves
 * have left in that folder. These block. */

typedef gboolean (*QfWriteFunc) (GOutputStream *stream, gconstpointer data, QfControl *control,
                                 GError **error);

/* What qf_write_subject() writes: @answer if there is one, and else @problem, in @format. */
typedef struct
{
  const QfProblem *problem;
  const QfAnswer *answer;
  QfFormat format;
} QfSubject;

/* A QfWriteFunc; @data is a QfSubject. */
gboolean qf_write_subject (GOutputStream *stream, gconstpointer data, QfControl *control,
                           GError **error);

/* A QfWriteFunc; @data is a string. */
gboolean qf_write_string (GOutputStream *stream, gconstpointer data, QfControl *control,
                          GError **error);

/* For a path as it was typed. A GFile would shorten “link/../a” and “new/” to other files. */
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
