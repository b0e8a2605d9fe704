#pragma once

#include <glib-object.h>

/* Keeps track of the objects of our own classes. LeakSanitizer misses a leaked object that has a
 * signal handler, and all that it holds, since GObject's table of handlers still points at it. */

/* Call before the first class is set up, which is before GTK starts. */
void census_begin (void);
/* Gives cancelled jobs time to end, then fails unless the application is all that is left. */
void census_assert_empty (void);
