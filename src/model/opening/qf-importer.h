#pragma once

#include "qf-read.h"

/* Turns one reading into a problem on a worker, again whenever the choices change. It has no
 * widgets.
 *
 * Signal "imported": there is a new problem or error. */
#define QF_TYPE_IMPORTER (qf_importer_get_type ())
G_DECLARE_FINAL_TYPE (QfImporter, qf_importer, QF, IMPORTER, GObject)

/* Takes @reading. */
QfImporter *qf_importer_new (QfReading *reading);
const QfReading *qf_importer_get_reading (QfImporter *self);

/* The size of the photo, or else of the cells. */
QfSize qf_importer_get_source_size (QfImporter *self);
/* A grid keeps all its cells if it can. A photo comes down to the contest's largest size. */
QfSize qf_importer_suggest_size (QfImporter *self, const QfPuzzle *puzzle);

/* Of @choices, only the size and the fit apply to a reading without a photo. */
void qf_importer_start (QfImporter *self, const QfPuzzle *puzzle, const QfImportOptions *choices);
/* TRUE until the outcome is that of the latest choices. */
gboolean qf_importer_is_busy (QfImporter *self);
/* Both are NULL before the first outcome, and one of them after. */
const QfProblem *qf_importer_get_problem (QfImporter *self);
const GError *qf_importer_get_error (QfImporter *self);
