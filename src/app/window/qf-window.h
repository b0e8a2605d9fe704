#pragma once

#include "qf-opener.h"

/* The main window. It shows one document, with the header bar, the workspace and the sidebar. */
#define QF_TYPE_WINDOW (qf_window_get_type ())
G_DECLARE_FINAL_TYPE (QfWindow, qf_window, QF, WINDOW, AdwApplicationWindow)

/* Starts on a blank grid of @puzzle or, if that is NULL, on the start page. */
QfWindow *qf_window_new (GtkApplication *application, const QfPuzzle *puzzle);
/* TRUE while the window shows the start page. */
gboolean qf_window_is_starting (QfWindow *self);

QfSession *qf_window_get_session (QfWindow *self);
QfController *qf_window_get_controller (QfWindow *self);
QfOpener *qf_window_get_opener (QfWindow *self);
QfSaver *qf_window_get_saver (QfWindow *self);
