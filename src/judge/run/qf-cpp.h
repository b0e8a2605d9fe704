#pragma once

#include <glib.h>

/* Support for C++ sources that were written for older judges. */

/* The standards to try, newest first, when gnu++20 refuses a source. Ends with NULL. */
extern const char *const qf_cpp_older_standards[];

/* Returns the space-separated flags that compile @text under @standard. They include the C headers
 * that older libraries included implicitly. */
char *qf_cpp_get_older_flags (const char *standard, const char *text);

/* TRUE if no older standard can fix the first error in the compiler's @log. @code is the line with
 * that error, or NULL. With @had_c_headers, the usual C headers were already included. */
gboolean qf_cpp_is_plain_mistake (const char *log, const char *code, gboolean had_c_headers);

/* TRUE if @text starts by including <bits/stdc++.h>, so that a precompiled copy can replace it. */
gboolean qf_cpp_starts_with_all_headers (const char *text);
