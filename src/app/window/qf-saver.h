#pragma once

#include <adwaita.h>

#include "qf-session.h"

/* A window's Save and Save As, and the question that comes before unsaved work is given up. */
#define QF_TYPE_SAVER (qf_saver_get_type ())
G_DECLARE_FINAL_TYPE (QfSaver, qf_saver, QF, SAVER, GObject)

/* Adds the actions "save" and "save-as" to @window, which drops the saver when it is disposed. They
 * save the document in front. */
QfSaver *qf_saver_new (GtkApplicationWindow *window, QfSession *session);

/* The format follows the file's name, as by qf_origin_choose_format(). */
void qf_saver_save_as (QfSaver *self, GFile *file);

typedef enum
{
  QF_LOSE_VISITED, /* the session's visited document alone */
  QF_LOSE_ALL,
} QfLoss;

typedef void (*QfProceedFunc) (gpointer data);

/* Calls @proceed, perhaps at once, when what would be lost is saved or the person agrees to lose
 * it. That may be never; a later call takes the place of this one. @destroy is optional. */
void qf_saver_confirm_loss (QfSaver *self, QfLoss loss, QfProceedFunc proceed, gpointer data,
                            GDestroyNotify destroy);
