#pragma once

#include "qf-run.h"

/* Precompiled copies of <bits/stdc++.h> in the user's cache folder, one for each compiler and set
 * of flags. They are made from the system's header alone, and tested programs cannot modify
 * them. */

/* Returns the folder to pass with -I to @compiler, whose argv holds only flags, or NULL if the
 * header is not precompiled yet. With @create, a missing header is compiled in the background for
 * later calls. May block until an earlier call's compile has finished. */
char *qf_header_cache_find (const QfProgram *compiler, gboolean create, GCancellable *cancellable);

/* TRUE while a header is being compiled. That work is lost if the process exits. */
gboolean qf_header_cache_is_busy (void);
/* Blocks until no header is being compiled. */
void qf_header_cache_wait (GCancellable *cancellable);
