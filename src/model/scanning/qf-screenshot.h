#pragma once

#include "qf-scan.h"

/* A picture, and the boards that were found in it. It never changes. */
typedef struct
{
  QfRaster *raster;
  GPtrArray *scans; /* of QfScan, the likeliest first; may be empty */
} QfScreenshot;

/* Whether @reading is a picture that may be a screenshot. A grid that was saved as one is not. */
gboolean qf_screenshot_suits (const QfReading *reading);
/* Blocks. Fails only when cancelled. */
QfScreenshot *qf_screenshot_new (const QfReading *reading, QfControl *control, GError **error);
QfScreenshot *qf_screenshot_ref (QfScreenshot *self);
void qf_screenshot_unref (QfScreenshot *self);

/* Whether the likeliest board is too good to be chance. */
gboolean qf_screenshot_shows_board (const QfScreenshot *self);
