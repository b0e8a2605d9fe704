#pragma once

#include <adwaita.h>

/* A workaround that only old libraries need checks their versions at run time. Quadflip is tested
 * on GTK 4.8 and 4.22. If the release that fixed a bug is not known, the workaround covers every
 * release between the two. */

static inline gboolean
qf_gtk_is_before (guint minor)
{
  return gtk_check_version (4, minor, 0) != NULL;
}

static inline gboolean
qf_adwaita_is_before (guint minor)
{
  return adw_get_major_version () == 1 && adw_get_minor_version () < minor;
}

/* Compares the type's name, so that the program does not depend on Xlib. */
static inline gboolean
qf_display_is_x11 (void)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkX11Display");
}
