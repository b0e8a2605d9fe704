#pragma once

#include "qf-scan.h"

/* A picture, and the boards that were found in it. It never changes. */
typedef struct
{
  QfRaster *raster;
  GPtrArray *scans; /* of QfScan, the likeliest first; may be empty */
} QfSurvey;

/* Whether @reading is a picture that may be a screenshot. A grid that was saved as one is not. */
gboolean qf_survey_suits (const QfReading *reading);
/* Blocks. Fails only when cancelled. */
QfSurvey *qf_survey_new (const QfReading *reading, QfControl *control, GError **error);
QfSurvey *qf_survey_ref (QfSurvey *self);
void qf_survey_unref (QfSurvey *self);

/* Whether the likeliest board is too good to be chance. */
gboolean qf_survey_shows_board (const QfSurvey *self);
