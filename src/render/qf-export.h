#pragma once

#include "qf-control.h"
#include "qf-scene.h"

typedef enum
{
  QF_EXPORT_PNG,
  QF_EXPORT_SVG,
  QF_EXPORT_PDF,
} QfExportFormat;

/* A view of a scene as a picture that stands alone, with its titles and legend. It owns nothing. */
typedef struct
{
  const QfScene *scene;
  QfView view;  /* one that the scene offers */
  double swipe; /* for QF_VIEW_SWIPE: where the line is, from 0 to 1 */
  QfRect area;  /* the cells to show; empty for all */
  const char *headline;
  const char *sentence; /* under the headline, or NULL */
  QfExportFormat format;
} QfExport;

/* By the extension. Fails with QF_ERROR_USAGE for one that is unknown. */
gboolean qf_export_format_for_name (const char *file_name, QfExportFormat *format, GError **error);

/* Blocks. @export is a QfExport; the signature is the one that qf_save() takes. */
gboolean qf_export_write (GOutputStream *stream, gconstpointer export, QfControl *control,
                          GError **error);
