#pragma once

#include "qf-write.h"

/* Saving that leaves the old file whole if anything fails. It writes through a symbolic link, keeps
 * the file's mode and refuses a read-only file. These block. */

typedef gboolean (*QfWriteFunc) (GOutputStream *stream, gconstpointer data, QfControl *control,
                                 GError **error);

gboolean qf_save (GFile *file, QfWriteFunc write, gconstpointer data, QfControl *control,
                  GError **error);
gboolean qf_save_problem (GFile *file, const QfProblem *problem, QfFormat format,
                          QfControl *control, GError **error);
gboolean qf_save_answer (GFile *file, const QfProblem *problem, const QfAnswer *answer,
                         QfControl *control, GError **error);
