#pragma once

#include "qf-read.h"

/* Where a grid was last read from or saved to. It never changes once shared. */
typedef struct
{
  char *name;  /* for people, in UTF-8 */
  GFile *file; /* NULL if there is nowhere to save yet */
  QfFormat format;
  char *stamp;    /* tells this version of the file from any other; NULL if unknown */
  gboolean lossy; /* the file holds more than saving would put back */
} QfSource;

/* Without a @name, it is named after @file. */
QfSource *qf_source_new (const char *name, GFile *file);
QfSource *qf_source_ref (const QfSource *self);
void qf_source_unref (QfSource *self);

/* The name with the judge format's extension in place of its own. */
char *qf_source_dup_text_name (const QfSource *self);
gboolean qf_source_names_a_picture (const QfSource *self);

/* The rest block. */

/* Reads @file, and sets @source to what was read. */
QfReading *qf_source_read (GFile *file, QfSource **source, QfControl *control, GError **error);
/* Returns the source as it is afterwards. Fails with G_IO_ERROR_WRONG_ETAG if there is a stamp and
 * the file no longer matches it. */
QfSource *qf_source_write (const QfSource *self, const QfProblem *problem, QfControl *control,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfSource, qf_source_unref)
