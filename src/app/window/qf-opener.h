#pragma once

#include "qf-saver.h"

/* Brings grids into a window's work: new ones, files, examples and pastes. It asks for what a
 * grid leaves open, and before unsaved changes are lost. */
#define QF_TYPE_OPENER (qf_opener_get_type ())
G_DECLARE_FINAL_TYPE (QfOpener, qf_opener, QF, OPENER, GObject)

/* Adds the actions "new", "open", "open-recent" and "open-example" to @window, which drops the
 * opener when it is disposed. */
QfOpener *qf_opener_new (GtkApplicationWindow *window, QfWork *work, QfSaver *saver);

/* Each cancels a reading that is still under way. */
void qf_opener_open_file (QfOpener *self, GFile *file);
void qf_opener_open_stream (QfOpener *self, GInputStream *stream, const char *name);
/* Starts work that has no file. */
void qf_opener_open_problem (QfOpener *self, const QfProblem *problem, const char *name);

/* Takes @reading, and puts it in place of the grid as one undo step. */
void qf_opener_paste (QfOpener *self, QfReading *reading);
