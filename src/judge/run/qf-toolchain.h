#pragma once

#include <gio/gio.h>

#include "qf-language.h"

/* Where the compiler or interpreter of a language is installed. It lasts until Quadflip exits. */
typedef struct
{
  const QfLanguage *language;
  char *tool;          /* its absolute path, past any wrapper such as pyenv's or rustup's */
  char *tools_folder;  /* the folder of the tools that come with it */
  GPtrArray *readable; /* the paths that it must be allowed to read */
} QfToolchain;

/* Finds the toolchain of @language on the PATH. Blocks, the first time. Fails if the tool is
 * missing or broken, and when cancelled. */
const QfToolchain *qf_toolchain_find (const QfLanguage *language, GCancellable *cancellable,
                                      GError **error);
