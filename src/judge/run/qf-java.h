#pragma once

#include <glib.h>

/* Removes from @text what javac rejects but judges accept: a byte order mark, and bytes in another
 * encoding. Returns the file name that the top-level public class requires, or NULL for none. */
char *qf_java_prepare (GString *text);

/* The name of the class to run, among those that javac wrote beside @source, or NULL if none has a
 * main method. The public class is preferred, then “Main”, then the first in the source. Blocks. */
char *qf_java_find_main (const char *source);
