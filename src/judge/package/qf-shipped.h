#pragma once

#include <glib.h>

/* The files of shipped/, which are built into the program. One that is not there is NULL. */

char *qf_shipped_dup (const char *folder, const char *name);

/* A C++ source that builds alone: each header that it includes in quotes is pasted in, from the
 * folder of @format or else from common/. */
char *qf_shipped_dup_source (const char *folder, const char *name, const char *format);

/* The statement in @folder as Kattis's LaTeX. */
char *qf_shipped_dup_latex (const char *folder);
