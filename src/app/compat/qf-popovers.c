#include "qf-popovers.h"

#include "qf-versions.h"

/* After each layout, GTK sends a synthetic motion event to the surface of the widget under the
 * pointer. GTK does so even if that surface is hidden, so the surface still counts as under the
 * pointer. The fix is to replace the surface. Destroying it is not enough, because a pending
 * tooltip needs a surface. */
static gboolean
renew_surface_cb (gpointer popover)
{
  if (!gtk_widget_get_visible (popover) && gtk_widget_get_realized (popover))
    {
      gtk_widget_unrealize (popover);
      gtk_widget_realize (popover);
    }
  return G_SOURCE_REMOVE;
}

static gboolean
closed_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *popover = g_value_get_object (values);

  /* GDK is still using the surface. The idle callback runs before the next event or frame. */
  g_idle_add_full (G_PRIORITY_HIGH, renew_surface_cb, g_object_ref (popover), g_object_unref);
  return TRUE;
}

void
qf_keep_clicks_after_popovers (void)
{
  if (!qf_gtk_is_before (22) || !qf_display_is_x11 ())
    return;

  g_type_class_unref (g_type_class_ref (GTK_TYPE_POPOVER));
  g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0, closed_cb, NULL,
                              NULL);
}
