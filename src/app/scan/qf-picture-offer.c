#include "qf-picture-offer.h"

#include <glib/gi18n.h>

#include "qf-import-dialog.h"
#include "qf-scan-dialog.h"
#include "qf-toasts.h"

/* Held by the job, and then by the dialog that is open. */
typedef struct
{
  GtkWindow *parent;
  char *name;
  QfReading *reading;
  QfProblem *at_hand;
  const QfPictureFuncs *funcs;
  gpointer data;
  QfScreenshot *screenshot;
} Offer;

static void show_scan (Offer *self);

static void
offer_clear (gpointer data)
{
  Offer *self = data;

  g_free (self->name);
  qf_reading_free (self->reading);
  qf_problem_unref (self->at_hand);
  self->funcs->free (self->data);
  g_clear_pointer (&self->screenshot, qf_screenshot_unref);
}

static void
offer_unref (gpointer self)
{
  g_rc_box_release_full (self, offer_clear);
}

static void
closure_ended_cb (gpointer self, GClosure *closure)
{
  offer_unref (self);
}

static void
follow (Offer *self, gpointer dialog, const char *signal, GCallback method)
{
  g_signal_connect_data (dialog, signal, method, g_rc_box_acquire (self), closure_ended_cb,
                         G_CONNECT_SWAPPED);
}

/* A picture has no rules, so nothing else in its reading is owned. */
static QfReading *
copy_reading (const QfReading *reading)
{
  QfReading *copy = g_memdup2 (reading, sizeof *reading);

  copy->cells = qf_grid_ref (reading->cells);
  copy->photo = reading->photo != NULL ? qf_photo_ref (reading->photo) : NULL;
  return copy;
}

static void
imported_cb (Offer *self, const QfProblem *problem)
{
  self->funcs->imported (self->data, problem);
}

static void
show_import (Offer *self)
{
  QfImportDialog *dialog;

  if (self->reading->photo == NULL)
    {
      self->funcs->passed (self->data, copy_reading (self->reading));
      return;
    }

  dialog = qf_import_dialog_new (self->parent, self->name, copy_reading (self->reading),
                                 self->at_hand->puzzle);
  follow (self, dialog, "chosen", G_CALLBACK (imported_cb));
  follow (self, dialog, "declined", G_CALLBACK (show_scan));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
scanned_cb (Offer *self, const QfProblem *problem)
{
  self->funcs->scanned (self->data, problem);
}

static void
show_scan (Offer *self)
{
  g_autoptr (QfScanEditor) scan_editor = qf_scan_editor_new (self->screenshot, self->at_hand);
  QfScanDialog *dialog = qf_scan_dialog_new (self->parent, scan_editor);

  follow (self, dialog, "chosen", G_CALLBACK (scanned_cb));
  follow (self, dialog, "declined", G_CALLBACK (show_import));
  gtk_window_present (GTK_WINDOW (dialog));
}

static gpointer
screenshot_run (gpointer data, QfControl *control, GError **error)
{
  Offer *self = data;

  self->screenshot = qf_screenshot_new (self->reading, control, error);
  return self->screenshot != NULL ? self : NULL;
}

/* Someone with a board at hand most likely has a screenshot, even if nothing is found in it. */
static void
screenshot_done (gpointer parent, gpointer result, const GError *cancelled)
{
  Offer *self = result;

  if (self == NULL)
    return;

  if (qf_screenshot_shows_board (self->screenshot) ||
      (self->reading->photo != NULL && qf_problem_takes_rules (self->at_hand)))
    show_scan (self);
  else
    show_import (self);
}

void
qf_offer_picture (GtkWindow *parent, const char *name, QfReading *reading, const QfProblem *at_hand,
                  const QfPictureFuncs *funcs, gpointer data)
{
  static const QfJobFuncs job = { screenshot_run, screenshot_done, offer_unref };
  Offer *self = g_rc_box_new (Offer);

  *self = (Offer){ parent, g_strdup (name), reading, qf_problem_ref (at_hand), funcs, data };
  qf_show_progress (GTK_WIDGET (parent), _ ("Looking for a board…"),
                    qf_job_start (&job, self, NULL, GTK_WIDGET (parent)));
}
