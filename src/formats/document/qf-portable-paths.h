#pragma once

#include "qf-contents.h"

/* Rewrites the paths in a document's answers and command, so that a saved document works on another
 * machine and does not reveal its author's folders. A path near the document starts with
 * “$FOLDER/”, and any other path in the home folder starts with “~/”. No file is touched. */

/* Makes the paths portable. Call this function before writing @contents to @document. */
QfContents *qf_contents_with_portable_paths (const QfContents *contents, GFile *document);
/* Converts portable paths back to local paths, for @contents that were read from @document. */
QfContents *qf_contents_with_local_paths (const QfContents *contents, GFile *document);
