#pragma once

#include "qf-saver.h"

/* Brings work into a window's session: new grids, files, examples and pastes. It asks for what a
 * grid leaves open, and before unsaved changes are lost. */
#define QF_TYPE_OPENER (qf_opener_get_type ())
G_DECLARE_FINAL_TYPE (QfOpener, qf_opener, QF, OPENER, GObject)

/* Adds the actions "new", "open", "open-recent" and "open-example" to @window, which drops the
 * opener when it is disposed. */
QfOpener *qf_opener_new (GtkApplicationWindow *window, QfSession *session, QfSaver *saver);

/* Each cancels a reading that is still under way. */
void qf_opener_open_file (QfOpener *self, GFile *file);
void qf_opener_open_stream (QfOpener *self, GInputStream *stream, const char *name);
void qf_opener_open_document (QfOpener *self, QfDocument *document);
/* Starts work that has no file. Without a @name it is untitled. */
void qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name);

/* Shows @document in front of the window's own, which stays as it is; NULL goes back to that. */
void qf_opener_visit (QfOpener *self, QfDocument *document);

/* Takes @reading, and puts it in place of the grid as one undo step. */
void qf_opener_paste (QfOpener *self, QfReading *reading);
