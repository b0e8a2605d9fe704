#include "qf-activity.h"

#include <glib/gi18n-lib.h>

#include "qf-toast.h"

#define POLL_MS 100
#define QUIET_POLLS 3

struct _QfActivity
{
  AdwToastOverlay *overlay; /* weak */
  AdwToast *toast;
  GtkProgressBar *bar; /* the toast's */
  QfControl *control;
  guint poll_source;
  int n_polls;
  gboolean shown;
};

static void
take_away (QfActivity *self)
{
  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (self->shown && self->overlay != NULL)
    qf_toast_retire (self->toast);
}

static gboolean
poll_cb (gpointer data)
{
  QfActivity *self = data;
  double seconds_left;
  double fraction = qf_control_get_progress (self->control, &seconds_left);

  if (self->overlay == NULL || qf_control_set_error_if_cancelled (self->control, NULL))
    {
      take_away (self);
      return G_SOURCE_REMOVE;
    }

  if (fraction < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, fraction);

  if (++self->n_polls == QUIET_POLLS)
    {
      self->shown = TRUE;
      adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
    }
  return G_SOURCE_CONTINUE;
}

static void
cancel_clicked_cb (QfActivity *self)
{
  qf_control_cancel (self->control);
}

static GtkWidget *
make_title (const char *text, GtkProgressBar *bar)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                "max-width-chars", 48, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (bar));
  gtk_accessible_update_property (GTK_ACCESSIBLE (bar), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  return box;
}

QfActivity *
qf_activity_new (AdwToastOverlay *overlay, const char *text, QfControl *control)
{
  QfActivity *self = g_new0 (QfActivity, 1);

  g_set_weak_pointer (&self->overlay, overlay);
  self->control = qf_control_ref (control);
  self->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  self->toast = qf_toast_new (make_title (text, self->bar));
  g_object_set (self->toast, "button-label", _ ("_Cancel"), "timeout", 0, NULL);
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (cancel_clicked_cb), self);
  self->poll_source = g_timeout_add (POLL_MS, poll_cb, self);
  return self;
}

void
qf_activity_free (QfActivity *self)
{
  take_away (self);
  g_signal_handlers_disconnect_by_data (self->toast, self);
  g_clear_weak_pointer (&self->overlay);
  g_object_unref (self->toast);
  qf_control_unref (self->control);
  g_free (self);
}
