#include "qf-toasts.h"

#include <glib/gi18n-lib.h>

#include "qf-safe-toast.h"
#include "qf-widgets.h"

#define TOAST_KEY "qf-toast"
#define PROGRESS_KEY "qf-progress-toast"
/* The number of "progress" signals before a job's toast appears. */
#define TICKS_UNTIL_SHOWN 4

/* Attached to its job as object data. */
typedef struct
{
  AdwToastOverlay *overlay; /* a weak pointer */
  AdwToast *toast;
  GtkProgressBar *bar; /* owned by the toast */
  int n_ticks;
} ProgressToast;

/* A dialog uses the toast overlay of its parent window. */
static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  for (GtkWindow *window = qf_widget_get_window (widget); window != NULL;
       window = gtk_window_get_transient_for (window))
    if (ADW_IS_APPLICATION_WINDOW (window) && gtk_window_get_child (window) != NULL)
      {
        GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));

        if (ADW_IS_TOAST_OVERLAY (content))
          return ADW_TOAST_OVERLAY (content);
      }
  return NULL;
}

/* Removes the last message, which would otherwise reappear when it is out of date. No toast has
 * high priority, because libadwaita 1.2 aborts if such a toast ends while it displaces another. */
static void
dismiss_message (AdwToastOverlay *overlay)
{
  AdwToast *toast = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);

  if (toast != NULL)
    qf_safe_toast_dismiss (toast);
}

void
qf_show_toast (GtkWidget *widget, const char *text)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  GtkWidget *label;
  AdwToast *toast;

  if (overlay == NULL)
    return;

  dismiss_message (overlay);

  /* Use a custom label, because a toast's own title is markup, and is truncated instead of
   * wrapped. */
  label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, "heading");
  toast = qf_safe_toast_new (label);
  g_object_set_data_full (G_OBJECT (overlay), TOAST_KEY, g_object_ref (toast), g_object_unref);
  adw_toast_overlay_add_toast (overlay, toast);
}

static GtkWidget *
make_progress_title (const char *text, GtkProgressBar *bar)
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

static void
progress_toast_free (gpointer data)
{
  g_autofree ProgressToast *self = data;

  if (self->n_ticks >= TICKS_UNTIL_SHOWN && self->overlay != NULL)
    qf_safe_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->overlay);
  g_object_unref (self->toast);
}

static void
end_progress (QfJob *job)
{
  g_signal_handlers_disconnect_by_data (job, g_object_get_data (G_OBJECT (job), PROGRESS_KEY));
  g_object_set_data (G_OBJECT (job), PROGRESS_KEY, NULL);
}

static void
progress_cb (QfJob *job, ProgressToast *self)
{
  QfControl *control = qf_job_get_control (job);
  double fraction = control != NULL ? qf_control_get_progress (control, NULL) : -1;

  if (self->overlay == NULL || !qf_job_is_busy (job))
    {
      end_progress (job);
      return;
    }

  if (fraction < 0)
    gtk_progress_bar_pulse (self->bar);
  else
    gtk_progress_bar_set_fraction (self->bar, fraction);

  if (++self->n_ticks == TICKS_UNTIL_SHOWN)
    adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

void
qf_show_progress (GtkWidget *widget, const char *text, QfJob *job)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  ProgressToast *self;

  if (overlay == NULL)
    return;

  dismiss_message (overlay);
  if (g_object_get_data (G_OBJECT (job), PROGRESS_KEY) != NULL)
    end_progress (job);

  self = g_new0 (ProgressToast, 1);
  g_set_weak_pointer (&self->overlay, overlay);
  self->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  self->toast = qf_safe_toast_new (make_progress_title (text, self->bar));
  g_object_set (self->toast, "button-label", _ ("_Cancel"), "timeout", 0, NULL);
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (qf_job_cancel), job,
                           G_CONNECT_SWAPPED);

  g_object_set_data_full (G_OBJECT (job), PROGRESS_KEY, self, progress_toast_free);
  g_signal_connect (job, "progress", G_CALLBACK (progress_cb), self);
  g_signal_connect (job, "finished", G_CALLBACK (end_progress), self);
}
