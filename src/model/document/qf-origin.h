#pragma once

#include "qf-contents.h"
#include "qf-read.h"

/* The file that a document was last read from or saved to. It is immutable once shared. */
typedef struct
{
  char *name;    /* for display, in UTF-8 */
  GFile *file;   /* NULL if the document has no file yet */
  GFile *target; /* the file with symbolic links resolved; NULL if unknown */
  QfFormat format;
  char *stamp;         /* identifies this version of the file; NULL if unknown */
  gboolean has_header; /* the file states the grid's size, so truncation is detected */
  gboolean lossy;      /* saving would lose some of the file's data */
} QfOrigin;

#define QF_TYPE_ORIGIN (qf_origin_get_type ())
GType qf_origin_get_type (void);

/* If @name is NULL, the origin is named after @file. */
QfOrigin *qf_origin_new (const char *name, GFile *file);
QfOrigin *qf_origin_ref (const QfOrigin *self);
void qf_origin_unref (QfOrigin *self);

/* TRUE if both have a file and it is the same one, perhaps through a symbolic link. */
gboolean qf_origin_same_file (const QfOrigin *a, const QfOrigin *b);
/* Returns the name with its extension replaced by @suffix, such as ".in". */
char *qf_origin_dup_name_as (const QfOrigin *self, const char *suffix);
/* TRUE if the file itself says which puzzle it is for. */
gboolean qf_origin_names_puzzle (const QfOrigin *self);
/* Sets the format from the name, in an origin that is not yet shared. A name with no extension gets
 * the .quadflip format if the document @has_answers. Fails for a picture type that cannot be
 * written. */
gboolean qf_origin_choose_format (QfOrigin *self, gboolean has_answers, GError **error);

/* The functions below do blocking I/O. */

/* TRUE if the file still matches the stamp. */
gboolean qf_origin_is_up_to_date (const QfOrigin *self);
/* Reads @file, and sets @origin to the version that was read. */
QfReadResult *qf_origin_read (GFile *file, QfOrigin **origin, QfControl *control, GError **error);
/* Writes only the problem, unless the format is .quadflip. Returns the origin of the new version.
 * Fails with G_IO_ERROR_WRONG_ETAG if there is a stamp and the file no longer matches it. */
QfOrigin *qf_origin_write (const QfOrigin *self, const QfContents *contents, QfControl *control,
                           GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfOrigin, qf_origin_unref)
