#pragma once

#include "qf-contents.h"
#include "qf-input.h"
#include "qf-read-result.h"

/* The .quadflip file, which holds a whole document; docs/file-formats.md describes it. Reading one
 * opens no other file and runs nothing. The functions below do blocking I/O. */

#define QF_DOCUMENT_SUFFIX ".quadflip"

gboolean qf_document_file_comes_next (QfInput *input);
/* Sets the contents of @reading, and also its problem fields as other formats do. */
gboolean qf_document_file_read (QfInput *input, QfReadResult *reading, QfControl *control,
                                GError **error);

/* A QfWriteFunc; @data is a QfContents. Fails if the file would be too large to read back. */
gboolean qf_document_file_write (GOutputStream *stream, gconstpointer data, QfControl *control,
                                 GError **error);
