#pragma once

#include "qf-photo.h"
#include "qf-picture-header.h"

/* Decodes pictures with gdk-pixbuf. */

/* Tells from the first @length bytes of a file whether an installed loader takes it. */
gboolean qf_pixbuf_has_loader_for (const guchar *bytes, gsize length);

/* Decodes the whole @file, which it may change. Sets @opaque if no pixel had any transparency. */
QfPhoto *qf_pixbuf_decode (GByteArray *file, const QfPictureHeader *header, gboolean *opaque,
                           QfControl *control, GError **error);
