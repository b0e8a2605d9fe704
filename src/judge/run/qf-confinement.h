#pragma once

#include <glib.h>

/* FALSE if the kernel has no Landlock, so that nothing keeps a program from the user's files.
 * Tests set QUADFLIP_LANDLOCK_ABI to imitate an older kernel, or to 0 for one without Landlock. */
gboolean qf_confinement_is_available (void);
