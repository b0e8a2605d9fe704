#pragma once

#include "qf-read-result.h"

/* Contest files have all kinds of names, so a file is assumed to be text unless its extension
 * indicates another format. */

/* FALSE for the name of a picture, a PDF or a .quadflip document. */
gboolean qf_name_may_be_text (const char *name);
/* Chooses the format for writing a grid or an answer to a file called @name. Fails with
 * QF_ERROR_USAGE if the name indicates a format other than text, PNG or PBM. */
gboolean qf_choose_output_format (const char *name, QfFormat *format, GError **error);
