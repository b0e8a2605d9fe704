#pragma once

#include "qf-contents.h"
#include "qf-read.h"

/* Where a document was last read from or saved to. It never changes once shared. */
typedef struct
{
  char *name;  /* for people, in UTF-8 */
  GFile *file; /* NULL if there is nowhere to save yet */
  QfFormat format;
  char *stamp;    /* tells this version of the file from any other; NULL if unknown */
  gboolean lossy; /* the file holds more than saving would put back */
} QfOrigin;

#define QF_TYPE_ORIGIN (qf_origin_get_type ())
GType qf_origin_get_type (void);

/* Without a @name, it is named after @file. */
QfOrigin *qf_origin_new (const char *name, GFile *file);
QfOrigin *qf_origin_ref (const QfOrigin *self);
void qf_origin_unref (QfOrigin *self);

/* The name with @suffix, such as ".in", in place of its own. */
char *qf_origin_dup_name_as (const QfOrigin *self, const char *suffix);
/* TRUE if its file says which puzzle it is for. */
gboolean qf_origin_names_puzzle (const QfOrigin *self);
gboolean qf_origin_names_a_picture (const QfOrigin *self);
/* For one that is not yet shared: sets the format by the name. A name with no extension at all gets
 * a document if it @has_answers to hold. Fails for a picture type that cannot be written. */
gboolean qf_origin_choose_format (QfOrigin *self, gboolean has_answers, GError **error);

/* The rest block. */

/* Reads @file, and sets @origin to what was read. */
QfReading *qf_origin_read (GFile *file, QfOrigin **origin, QfControl *control, GError **error);
/* Writes the problem alone, unless the format is a document's. Returns the origin as it is then.
 * Fails with G_IO_ERROR_WRONG_ETAG if there is a stamp and the file no longer matches it. */
QfOrigin *qf_origin_write (const QfOrigin *self, const QfContents *contents, QfControl *control,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfOrigin, qf_origin_unref)
