#pragma once

#include <glib.h>

/* How a source in one programming language is built and run. Commands are words parted by spaces,
 * with these placeholders:
 *
 *   {source}  the name of the source's copy, in the folder where the compiler runs
 *   {built}   that folder
 *   {home}    the folder of the original source
 *   {tool}    the path of the compiler or interpreter
 *   {tools}   the folder that holds it
 *   {entry}   the result of find_entry() */
typedef struct
{
  const char *name;     /* "C++" */
  const char *suffixes; /* separated by spaces */
  const char *tool;     /* the compiler or interpreter, to be found on the PATH */
  const char *flags;    /* the tool's options that contain no file name */
  const char *build;    /* the tool's other arguments */
  const char *run;
  const char *empty_program; /* a source that every working compiler accepts */

  /* The fields below are optional. */
  const char *sanitize; /* additional flags that enable sanitizers */
  /* Arguments that make the tool print where it is installed, one path on each line. The tool on
   * the PATH may be only a wrapper, as with pyenv and rustup. */
  const char *locate;
  const char
      *located_tool; /* the suffix that turns the first printed path into the real tool's path */
  const char *config_files; /* a glob for the files in /etc that the tool reads */
  gboolean has_headers;     /* a source may include headers from its own folder */
  gboolean has_heap_limit;  /* the memory limit applies to Java's heap, not to the process */
  /* The environment variable that names the compiler's persistent cache. Filling that cache takes
   * extra time. */
  const char *cache_variable;

  /* May rewrite @text for the compiler. Returns the name that the copy must have, or NULL. */
  char *(*prepare) (GString *text);
  /* Returns the class that starts the program built from the copy at @source, or NULL for none. */
  char *(*find_entry) (const char *source);
} QfLanguage;

extern const QfLanguage qf_language_c, qf_language_cpp, qf_language_python, qf_language_java;

/* The language of a file called @name, by its suffix, or NULL. */
const QfLanguage *qf_language_for_name (const char *name);
/* Like qf_language_for_name() for an existing file, but returns NULL for a compiled program.
 * Blocks. */
const QfLanguage *qf_language_for_file (const char *path);

/* TRUE for an executable binary or script. The execute permission alone is not enough, since every
 * file on a USB drive has it. Blocks. */
gboolean qf_file_is_program (const char *path);
