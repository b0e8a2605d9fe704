#include "qf-popovers.h"

#include "qf-signals.h"
#include "qf-versions.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

/* What a moved popover pointed to: an empty rectangle for its whole parent. */
#define ANCHOR_KEY "qf-own-anchor"
/* A moved anchor is put this far from the edge, since its widget may shift while it is open. */
#define CLEARANCE 100

/* Where a point of @widget is among the monitors, which only the X server knows. */
static graphene_point_t
find_on_screen (GtkWidget *widget, graphene_point_t point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = gtk_native_get_surface (native);
  GdkDisplay *display = gdk_surface_get_display (surface);
  double scale = gdk_surface_get_scale_factor (surface);
  double inset_x, inset_y;
  int x, y;
  Window child;

  XTranslateCoordinates (gdk_x11_display_get_xdisplay (display), gdk_x11_surface_get_xid (surface),
                         gdk_x11_display_get_xrootwindow (display), 0, 0, &x, &y, &child);
  gtk_native_get_surface_transform (native, &inset_x, &inset_y);
  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &point))
    point = (graphene_point_t){ 0, 0 };
  return (graphene_point_t){ x / scale + inset_x + point.x, y / scale + inset_y + point.y };
}

/* The shortest way from @point to a place at least @clearance inside a monitor. */
static graphene_point_t
find_way_to_monitor (GdkDisplay *display, graphene_point_t point, int clearance)
{
  GListModel *monitors = gdk_display_get_monitors (display);
  graphene_point_t best = { 0, 0 };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      graphene_point_t way;
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      way.x = CLAMP (point.x, area.x + clearance, area.x + area.width - clearance) - point.x;
      way.y = CLAMP (point.y, area.y + clearance, area.y + area.height - clearance) - point.y;
      if (i == 0 || ABS (way.x) + ABS (way.y) < ABS (best.x) + ABS (best.y))
        best = way;
    }
  return best;
}

static void
move_anchor_on_screen (GtkPopover *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GdkRectangle anchor, own = { 0 };
  graphene_point_t middle, way;

  if (gtk_popover_get_pointing_to (popover, &anchor))
    own = anchor;
  middle = (graphene_point_t){ anchor.x + anchor.width / 2.0, anchor.y + anchor.height / 2.0 };
  middle = find_on_screen (parent, middle);
  way = find_way_to_monitor (gtk_widget_get_display (parent), middle, 1);
  if (way.x == 0 && way.y == 0)
    return;

  way = find_way_to_monitor (gtk_widget_get_display (parent), middle, CLEARANCE);
  g_object_set_data_full (G_OBJECT (popover), ANCHOR_KEY, g_memdup2 (&own, sizeof own), g_free);
  anchor.x += (int) way.x;
  anchor.y += (int) way.y;
  gtk_popover_set_pointing_to (popover, &anchor);
}

/* While a window is laid out for a new size, the anchor may be anywhere. */
static void
close_on_resize (GtkWidget *popover)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (popover)));

  g_signal_handlers_disconnect_by_func (surface, gtk_popover_popdown, popover);
  qf_follow (popover, surface, "notify::width", gtk_popover_popdown);
  qf_follow (popover, surface, "notify::height", gtk_popover_popdown);
}

/* No handler of "show" would come before the popover is placed, so this takes the class's place. */
static void
show_popover (GtkWidget *popover)
{
  GtkWidget *parent = gtk_widget_get_parent (popover);

  if (parent != NULL && gtk_widget_get_mapped (parent))
    {
      move_anchor_on_screen (GTK_POPOVER (popover));
      close_on_resize (popover);
    }
  g_signal_chain_from_overridden_handler (popover);
}

/* After each layout, GTK makes up a motion event on the surface of the widget under the pointer,
 * even a hidden surface, which thereby stays the one under the pointer. So that surface has to go.
 * A tooltip that is about to show counts on there being another. */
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
  g_autofree GdkRectangle *own = g_object_steal_data (popover, ANCHOR_KEY);

  if (own != NULL)
    gtk_popover_set_pointing_to (GTK_POPOVER (popover), own->width > 0 ? own : NULL);
  /* GDK is still using the surface now. This comes before the next event or frame. */
  g_idle_add_full (G_PRIORITY_HIGH, renew_surface_cb, g_object_ref (popover), g_object_unref);
  return TRUE;
}
#endif

void
qf_mend_popovers (void)
{
#ifdef GDK_WINDOWING_X11
  if (!qf_gtk_is_before (22) || !GDK_IS_X11_DISPLAY (gdk_display_get_default ()))
    return;

  g_type_class_unref (g_type_class_ref (GTK_TYPE_POPOVER));
  g_signal_override_class_handler ("show", GTK_TYPE_POPOVER, G_CALLBACK (show_popover));
  g_signal_add_emission_hook (g_signal_lookup ("closed", GTK_TYPE_POPOVER), 0, closed_cb, NULL,
                              NULL);
#endif
}
