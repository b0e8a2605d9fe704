#include "qf-clicks.h"

#include "qf-versions.h"

static gboolean
event_cb (GtkEventControllerLegacy *controller, GdkEvent *event, gboolean *pressed)
{
  GdkEventType type = gdk_event_get_event_type (event);

  /* Only a synthetic motion event has no timestamp. */
  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return *pressed;

  /* A popup may consume the release event, so a real motion with no button down also counts as a
   * release. */
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *pressed = type == GDK_BUTTON_PRESS;
  else if (type == GDK_MOTION_NOTIFY &&
           !(gdk_event_get_modifier_state (event) & (GDK_BUTTON1_MASK | GDK_BUTTON3_MASK)))
    *pressed = FALSE;
  return GDK_EVENT_PROPAGATE;
}

void
qf_keep_quick_clicks (GtkWindow *window)
{
  GtkEventController *controller;
  gboolean *pressed;

  if (!qf_display_is_x11 ())
    return;

  controller = gtk_event_controller_legacy_new ();
  pressed = g_new0 (gboolean, 1);
  g_object_set_data_full (G_OBJECT (controller), "pressed", pressed, g_free);
  g_signal_connect (controller, "event", G_CALLBACK (event_cb), pressed);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
