#pragma once

#include "qf-document.h"

/* Reads a document's answer files again, on a worker, whenever they are rewritten. An answer keeps
 * its last text while its file cannot be read.
 *
 * Only answers with a “file” are followed. One that was read from a .quadflip document has none
 * until the user asks for it. */
#define QF_TYPE_FILE_FOLLOWER (qf_file_follower_get_type ())
G_DECLARE_FINAL_TYPE (QfFileFollower, qf_file_follower, QF, FILE_FOLLOWER, GObject)

QfFileFollower *qf_file_follower_new (QfDocument *document);
/* TRUE while a file is being read. */
gboolean qf_file_follower_is_busy (QfFileFollower *self);
