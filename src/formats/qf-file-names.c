#include "qf-file-names.h"

#include <glib/gi18n-lib.h>

#include "qf-error.h"
#include "qf-write.h"

gboolean
qf_name_may_be_text (const char *name)
{
  g_return_val_if_fail (name != NULL, FALSE);

  return !g_regex_match_simple ("\\.(avif|bmp|e?ps|gif|hei[cf]|ico|jpe?g|jxl|p[abgnp]m|pdf|png|"
                                "quadflip|svgz?|tga|tiff?|webp|x[bp]m)$",
                                name, G_REGEX_RAW | G_REGEX_CASELESS, 0);
}

gboolean
qf_choose_output_format (const char *name, QfFormat *format, GError **error)
{
  *format = QF_FORMAT_TEXT;
  if (qf_name_may_be_text (name) || qf_format_for_name (name, format, NULL))
    return TRUE;

  g_set_error (
      error, QF_ERROR, QF_ERROR_USAGE,
      _ ("This cannot be written as a %s file. End the name in .in, .out, .ans or .txt for "
         "text, or in .png or .pbm for a picture."),
      strrchr (name, '.'));
  return FALSE;
}
