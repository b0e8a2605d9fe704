#pragma once

#include <glib.h>

/* How a source is built and run. Both commands are words parted by spaces, in which these stand for
 * something:
 *
 *   {source}  the name of the source's copy, in the folder where the compiler runs
 *   {built}   that folder
 *   {home}    the folder of the person's own source
 *   {entry}   what find_entry() gives */
typedef struct
{
  const char *name;     /* "C++" */
  const char *suffixes; /* parted by spaces */
  const char *build;
  const char *sanitize; /* further words for that, or NULL if the language has no sanitizers */
  const char *run;

  /* Optional. May mend @text for the compiler, and returns the name that its copy needs or NULL. */
  char *(*prepare) (GString *text);
  /* Optional. Where the program that was built in @folder starts, or NULL if nowhere. */
  char *(*find_entry) (const char *folder);
} QfLanguage;

/* Ended by an entry without a name. */
extern const QfLanguage qf_languages[];

/* By the suffix of @name, in any case. Returns NULL for none. */
const QfLanguage *qf_language_for_name (const char *name);
/* The same, but only for a file that exists and that the system would not run itself. Blocks. */
const QfLanguage *qf_language_for_file (const char *path);

/* TRUE for a file that may be executed and is a binary or a script. The permission alone does not
 * tell, since every file from a memory stick has it. Blocks. */
gboolean qf_file_is_program (const char *path);
