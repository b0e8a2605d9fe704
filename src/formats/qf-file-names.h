#pragma once

#include "qf-read-result.h"

/* Contest files have all kinds of names, so a name means text unless its extension says otherwise.
 */

/* FALSE for the name of a picture, a PDF or a .quadflip document. */
gboolean qf_name_may_be_text (const char *name);
/* The format in which a grid or an answer is written under @name. Fails with QF_ERROR_USAGE if the
 * name promises any other than text, PNG or PBM. */
gboolean qf_choose_output_format (const char *name, QfFormat *format, GError **error);
