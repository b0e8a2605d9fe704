#pragma once

#include "qf-contents.h"
#include "qf-input.h"
#include "qf-reading.h"

/* The .quadflip file, which holds a whole document; docs/file-formats.md describes it. Reading one
 * opens no other file and runs nothing. The functions below do blocking I/O. */

#define QF_DOCUMENT_SUFFIX ".quadflip"

gboolean qf_document_file_comes_next (QfInput *input);
/* Gives @reading its contents, and the problem as any other format would. */
gboolean qf_document_file_read (QfInput *input, QfReading *reading, QfControl *control,
                                GError **error);

/* A QfWriteFunc; @data is a QfContents. Refuses what would be past the reader's limits. */
gboolean qf_document_file_write (GOutputStream *stream, gconstpointer data, QfControl *control,
                                 GError **error);
