#include "qf-safe-toast.h"

#include <glib/gi18n-lib.h>

#include "qf-names.h"
#include "qf-versions.h"

#define STATE_KEY "qf-state"
/* A little longer than libadwaita's longest slide animation. */
#define SLIDE_TIME (600 * G_TIME_SPAN_MILLISECOND)

/* Attached to the title widget, which may outlive its toast by a frame. */
typedef struct
{
  AdwToast *toast; /* NULL once dismissed */
  gboolean dismiss_wanted;

  gint64 arrives_at;                /* 0 until the toast is shown */
  GtkEventController *escape_guard; /* set while the toast slides in */
} State;

/* The widget that libadwaita makes around the title, with the buttons. */
static GtkWidget *
find_toast_widget (GtkWidget *title)
{
  GtkWidget *toast_widget = title;

  while (!ADW_IS_TOAST_OVERLAY (gtk_widget_get_parent (toast_widget)))
    toast_widget = gtk_widget_get_parent (toast_widget);
  return toast_widget;
}

static void
dismiss_if_due (State *state)
{
  if (state->dismiss_wanted && state->escape_guard == NULL && state->toast != NULL)
    adw_toast_dismiss (state->toast);
}

static gboolean
await_arrival_cb (GtkWidget *title, GdkFrameClock *clock, gpointer data)
{
  State *state = data;

  if (gdk_frame_clock_get_frame_time (clock) < state->arrives_at)
    return G_SOURCE_CONTINUE;

  gtk_widget_remove_controller (gtk_widget_get_parent (find_toast_widget (title)),
                                g_steal_pointer (&state->escape_guard));
  gtk_widget_set_can_target (find_toast_widget (title), TRUE);
  dismiss_if_due (state);
  return G_SOURCE_REMOVE;
}

static gboolean
stop_escape_cb (GtkEventController *guard, guint keyval)
{
  return keyval == GDK_KEY_Escape;
}

static void
map_cb (GtkWidget *title, State *state)
{
  GtkWidget *toast_widget = find_toast_widget (title);

  qf_name_part (toast_widget, GTK_TYPE_BUTTON, _ ("Dismiss"));
  if (state->arrives_at != 0 || !qf_adwaita_is_before (3))
    return;

  gtk_widget_set_can_target (toast_widget, FALSE);
  state->escape_guard = gtk_event_controller_key_new ();
  g_signal_connect (state->escape_guard, "key-pressed", G_CALLBACK (stop_escape_cb), NULL);
  gtk_widget_add_controller (gtk_widget_get_parent (toast_widget), state->escape_guard);
  state->arrives_at = g_get_monotonic_time () + SLIDE_TIME;
  gtk_widget_add_tick_callback (title, await_arrival_cb, state, NULL);
}

static void
dismissed_cb (State *state)
{
  state->toast = NULL;
}

AdwToast *
qf_safe_toast_new (GtkWidget *title)
{
  State *state = g_new0 (State, 1);

  state->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", title, NULL);
  g_object_set_data_full (G_OBJECT (title), STATE_KEY, state, g_free);
  g_signal_connect_swapped (state->toast, "dismissed", G_CALLBACK (dismissed_cb), state);
  g_signal_connect (title, "map", G_CALLBACK (map_cb), state);
  return state->toast;
}

void
qf_safe_toast_dismiss (AdwToast *toast)
{
  State *state = g_object_get_data (G_OBJECT (adw_toast_get_custom_title (toast)), STATE_KEY);

  state->dismiss_wanted = TRUE;
  dismiss_if_due (state);
}
