#include "qf-toast.h"

#include <glib/gi18n-lib.h>

#include "qf-names.h"

#define STATE_KEY "qf-state"
/* A little more than libadwaita's longest slide. */
#define SLIDE_TIME (600 * G_TIME_SPAN_MILLISECOND)

/* It is kept by the title, which may outlive its toast by a frame. */
typedef struct
{
  AdwToast *toast; /* NULL once dismissed */
  gint64 arrives_at;
} State;

static void
map_cb (State *state)
{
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
  state->toast = NULL;
}

AdwToast *
qf_toast_new (GtkWidget *title)
{
  State *state = g_new0 (State, 1);

  state->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
  g_object_set_data_full (G_OBJECT (title), STATE_KEY, state, g_free);
  g_signal_connect_swapped (state->toast, "dismissed", G_CALLBACK (dismissed_cb), state);
  g_signal_connect_swapped (title, "map", G_CALLBACK (map_cb), state);
  g_signal_connect (title, "map", G_CALLBACK (name_close_button), NULL);
  return state->toast;
}

static void
dismiss (State *state)
{
  if (state->toast != NULL)
    adw_toast_dismiss (state->toast);
}

static gboolean
dismiss_if_arrived (GtkWidget *title, GdkFrameClock *clock, gpointer data)
{
  State *state = data;

  if (gdk_frame_clock_get_frame_time (clock) < state->arrives_at)
    return G_SOURCE_CONTINUE;

  dismiss (state);
  return G_SOURCE_REMOVE;
}

void
qf_toast_retire (AdwToast *toast)
{
  GtkWidget *title = adw_toast_get_custom_title (toast);
  State *state = g_object_get_data (G_OBJECT (title), STATE_KEY);

  if (gtk_widget_get_mapped (title))
    gtk_widget_add_tick_callback (title, dismiss_if_arrived, state, NULL);
  else
    dismiss (state);
}
