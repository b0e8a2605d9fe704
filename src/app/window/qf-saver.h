#pragma once

#include <adwaita.h>

#include "qf-session.h"

/* A window's Save and Save As. Saves the current document, one save at a time, and asks first if
 * the save would omit any data or overwrite another program's changes. Signal "finished": a save
 * has ended, whether or not it wrote the file. */
#define QF_TYPE_SAVER (qf_saver_get_type ())
G_DECLARE_FINAL_TYPE (QfSaver, qf_saver, QF, SAVER, GObject)

/* Adds the actions "save" and "save-as" to @window. */
QfSaver *qf_saver_new (GtkApplicationWindow *window, QfSession *session);

/* NULL once the window is gone. */
GtkWidget *qf_saver_get_window (QfSaver *self);
QfSession *qf_saver_get_session (QfSaver *self);
/* TRUE from the start of a save, including its questions, until "finished". */
gboolean qf_saver_is_busy (QfSaver *self);

/* Saves to the document's file, or asks the user to choose a file. The saver must not be busy. */
void qf_saver_save_async (QfSaver *self, GAsyncReadyCallback callback, gpointer user_data);
/* TRUE if the file was written. The user has already been told of any failure. */
gboolean qf_saver_save_finish (QfSaver *self, GAsyncResult *result);

/* The name of @file decides the format. Does nothing while the saver is busy. */
void qf_saver_save_as (QfSaver *self, GFile *file);
