#pragma once

#include <adwaita.h>

/* Each workaround in this folder asks one of these, about the libraries that are running. Quadflip
 * is tested on GTK 4.8 and 4.22, so where the release that changed is not known, a workaround
 * covers all of those in between. */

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
