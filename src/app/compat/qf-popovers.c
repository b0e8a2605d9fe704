#include "qf-popovers.h"

#include "qf-versions.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>

/* An anchor this far inside a monitor overlaps it however its corners are rounded. */
#define CLEARANCE 2

typedef gboolean (*PresentFunc) (GdkPopup *popup, int width, int height, GdkPopupLayout *layout);

/* How GdkPopupInterface begins. It is private, but the versions that need mending are final. */
typedef struct
{
  GTypeInterface parent;
  PresentFunc present;
} PopupInterface;

static PresentFunc present_unmended;

/* Where the middle of @area of @surface is among the monitors, which only the X server knows. */
static graphene_point_t
find_on_screen (GdkSurface *surface, const GdkRectangle *area)
{
  GdkDisplay *display = gdk_surface_get_display (surface);
  double scale = gdk_surface_get_scale_factor (surface);
  int x, y;
  Window child;

  XTranslateCoordinates (gdk_x11_display_get_xdisplay (display), gdk_x11_surface_get_xid (surface),
                         gdk_x11_display_get_xrootwindow (display), 0, 0, &x, &y, &child);
  return (graphene_point_t){ x / scale + area->x + area->width / 2.0,
                             y / scale + area->y + area->height / 2.0 };
}

/* The shortest way from @point to a place inside a monitor. */
static graphene_point_t
find_way_to_monitor (GdkDisplay *display, graphene_point_t point)
{
  GListModel *monitors = gdk_display_get_monitors (display);
  graphene_point_t best = { 0, 0 };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      graphene_point_t way;
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      way.x = CLAMP (point.x, area.x + CLEARANCE, area.x + area.width - CLEARANCE) - point.x;
      way.y = CLAMP (point.y, area.y + CLEARANCE, area.y + area.height - CLEARANCE) - point.y;
      if (i == 0 || ABS (way.x) + ABS (way.y) < ABS (best.x) + ABS (best.y))
        best = way;
    }
  return best;
}

/* GTK places an open popover again whenever its widget moves, and no signal comes before that. */
static gboolean
present_on_screen (GdkPopup *popup, int width, int height, GdkPopupLayout *layout)
{
  GdkSurface *parent = gdk_popup_get_parent (popup);
  g_autoptr (GdkPopupLayout) moved = gdk_popup_layout_copy (layout);
  GdkRectangle anchor = *gdk_popup_layout_get_anchor_rect (layout);
  graphene_point_t way =
      find_way_to_monitor (gdk_surface_get_display (parent), find_on_screen (parent, &anchor));

  anchor = (GdkRectangle){ anchor.x + (int) way.x, anchor.y + (int) way.y, MAX (anchor.width, 1),
                           MAX (anchor.height, 1) };
  gdk_popup_layout_set_anchor_rect (moved, &anchor);
  return present_unmended (popup, width, height, moved);
}

/* The type of X11's popups is private too, so this waits for the first of them. */
static gboolean
realized_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  PopupInterface *popups;

  if (!GTK_IS_POPOVER (widget))
    return TRUE;

  popups = G_TYPE_INSTANCE_GET_INTERFACE (gtk_native_get_surface (GTK_NATIVE (widget)),
                                          GDK_TYPE_POPUP, PopupInterface);
  present_unmended = popups->present;
  popups->present = present_on_screen;
  return FALSE;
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

  /* GDK is still using the surface now. This comes before the next event or frame. */
  g_idle_add_full (G_PRIORITY_HIGH, renew_surface_cb, g_object_ref (popover), g_object_unref);
  return TRUE;
}
#endif

/* Only hiding ends a popover's grab, which holds a reference to it. */
static gboolean
unmapped_cb (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_POPOVER (widget) || !gtk_widget_get_visible (widget))
    return TRUE;

  /* Hiding what has the focus holds it until the next frame, and this window may have none. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (widget))))
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  gtk_widget_set_visible (widget, FALSE);
  return TRUE;
}

static void
hook_signal (const char *name, GSignalEmissionHook hook)
{
  g_signal_add_emission_hook (g_signal_lookup (name, GTK_TYPE_POPOVER), 0, hook, NULL, NULL);
}

void
qf_mend_popovers (void)
{
  if (!qf_gtk_is_before (22))
    return;

  g_type_class_unref (g_type_class_ref (GTK_TYPE_POPOVER));
  hook_signal ("unmap", unmapped_cb);
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (gdk_display_get_default ()))
    {
      hook_signal ("realize", realized_cb);
      hook_signal ("closed", closed_cb);
    }
#endif
}
