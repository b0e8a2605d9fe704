#pragma once

#include <glib-object.h>

/* Keeps track of the objects of our own classes. LeakSanitizer misses a leaked object that has a
 * signal handler, and all that it holds, since GObject's table of handlers still points at it. */

/* Call once, after GTK has started. */
void census_begin (void);
/* Gives cancelled jobs time to end, then fails unless the application is all that is left. */
void census_assert_empty (void);
