#pragma once

#include "qf-photo.h"
#include "qf-picture-header.h"

/* Decodes pictures with gdk-pixbuf. */

/* Returns whether an installed loader supports a file, judging by the file's first @length
 * bytes. */
gboolean qf_pixbuf_has_loader_for (const guchar *bytes, gsize length);

/* Decodes the whole @file, and may modify its bytes. Sets @opaque if no pixel had any
 * transparency. */
QfPhoto *qf_pixbuf_decode (GByteArray *file, const QfPictureHeader *header, gboolean *opaque,
                           QfControl *control, GError **error);
