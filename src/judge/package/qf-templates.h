#pragma once

#include <glib.h>

/* The files of a problem package that are kept in templates/ and built into the program. These
 * functions return NULL for a file that does not exist. */

char *qf_template_dup (const char *folder, const char *name);

/* Returns a self-contained C++ source: each header that it includes in quotes is inlined, from the
 * folder of @format or else from common/. */
char *qf_template_dup_source (const char *folder, const char *name, const char *format);

/* Returns the statement in @folder, converted to Kattis's LaTeX. */
char *qf_template_dup_latex (const char *folder);
