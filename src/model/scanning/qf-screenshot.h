#pragma once

#include "qf-scan.h"

/* A picture, and the boards that were found in it. It is immutable. */
typedef struct
{
  QfRaster *raster;
  GPtrArray *scans; /* of QfScan, the likeliest first; may be empty */
} QfScreenshot;

/* Whether @reading may be a screenshot. FALSE for a grid that was saved as a picture. */
gboolean qf_screenshot_suits (const QfReadResult *reading);
/* Searches the picture, so call it on a worker thread. Fails only when cancelled. */
QfScreenshot *qf_screenshot_new (const QfReadResult *reading, QfControl *control, GError **error);
QfScreenshot *qf_screenshot_ref (QfScreenshot *self);
void qf_screenshot_unref (QfScreenshot *self);

/* Whether the best board that was found is likely to be real, and not an accidental pattern. */
gboolean qf_screenshot_shows_board (const QfScreenshot *self);
