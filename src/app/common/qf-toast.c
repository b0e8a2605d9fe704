#include "qf-toast.h"

#include <glib/gi18n-lib.h>

#include "qf-names.h"

#define STATE_KEY "qf-state"
/* A little more than libadwaita's longest slide. */
#define SLIDE_TIME (600 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  gint64 arrives_at;
  gboolean dismissed;
} State;

static void
map_cb (GObject *toast)
{
  State *state = g_object_get_data (toast, STATE_KEY);

  state->arrives_at = g_get_monotonic_time () + SLIDE_TIME;
}

static void
name_close_button (GtkWidget *title)
{
  GtkWidget *whole = title;

  while (!ADW_IS_TOAST_OVERLAY (gtk_widget_get_parent (whole)))
    whole = gtk_widget_get_parent (whole);
  qf_name_part (whole, GTK_TYPE_BUTTON, _ ("Dismiss"));
}

static void
dismissed_cb (State *state)
{
  state->dismissed = TRUE;
}

AdwToast *
qf_toast_new (GtkWidget *title)
{
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
  State *state = g_new0 (State, 1);

  g_object_set_data_full (G_OBJECT (toast), STATE_KEY, state, g_free);
  g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (dismissed_cb), state);
  g_signal_connect_object (title, "map", G_CALLBACK (map_cb), toast, G_CONNECT_SWAPPED);
  g_signal_connect (title, "map", G_CALLBACK (name_close_button), NULL);
  return toast;
}

static gboolean
dismiss_if_arrived (GtkWidget *title, GdkFrameClock *clock, gpointer toast)
{
  State *state = g_object_get_data (toast, STATE_KEY);

  if (state->dismissed)
    return G_SOURCE_REMOVE;
  if (clock != NULL && gdk_frame_clock_get_frame_time (clock) < state->arrives_at)
    return G_SOURCE_CONTINUE;

  adw_toast_dismiss (toast);
  return G_SOURCE_REMOVE;
}

void
qf_toast_retire (AdwToast *toast)
{
  GtkWidget *title = adw_toast_get_custom_title (toast);

  /* The title is on screen only while its toast lives. */
  if (gtk_widget_get_mapped (title))
    gtk_widget_add_tick_callback (title, dismiss_if_arrived, toast, NULL);
  else
    dismiss_if_arrived (title, NULL, toast);
}
