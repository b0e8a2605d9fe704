#pragma once

#include <gio/gio.h>

#include "qf-language.h"

/* Where the compiler or interpreter of a language is installed. The struct is valid until Quadflip
 * exits. */
typedef struct
{
  const QfLanguage *language;
  char *tool;          /* the absolute path of the real tool, not of a pyenv or rustup wrapper */
  char *tools_folder;  /* the folder of the toolchain's other tools */
  GPtrArray *readable; /* the paths that the tool must be allowed to read */
} QfToolchain;

/* Finds the toolchain of @language on the PATH. The first call blocks. Fails if the tool is missing
 * or broken, and when cancelled. */
const QfToolchain *qf_toolchain_find (const QfLanguage *language, GCancellable *cancellable,
                                      GError **error);
