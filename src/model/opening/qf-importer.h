#pragma once

#include "qf-job.h"
#include "qf-read.h"

/* qf_importer_find_threshold() divides the range from 0 to 1 into this many steps. */
#define QF_THRESHOLD_STEPS 100

typedef struct
{
  QfProblem *problem; /* NULL if there is an @error */
  QfSolution *solution;
  double threshold; /* the threshold that was used */
  GError *error;
} QfImportResult;

/* The model of the import dialog. On a worker, it turns a photo or a grid into a problem of the
 * chosen size and solves it, again whenever the options change.
 *
 * Signal "imported": there is a new result. */
#define QF_TYPE_IMPORTER (qf_importer_get_type ())
G_DECLARE_FINAL_TYPE (QfImporter, qf_importer, QF, IMPORTER, GObject)

/* Takes ownership of @reading. */
QfImporter *qf_importer_new (QfReadResult *reading);
const QfReadResult *qf_importer_get_reading (QfImporter *self);

/* The size of the photo, or else of the cells. */
QfSize qf_importer_get_source_size (QfImporter *self);
/* Suggests a size that keeps all cells of a grid if possible. A photo is reduced to the contest's
 * largest size. */
QfSize qf_importer_suggest_size (QfImporter *self, const QfPuzzle *puzzle);

/* Without a photo, only the size and the fit of @options apply. */
void qf_importer_start (QfImporter *self, const QfPuzzle *puzzle, const QfImportOptions *options);
/* Like qf_importer_start(), but for a photo, using the threshold whose solution costs least. */
void qf_importer_find_threshold (QfImporter *self, const QfPuzzle *puzzle,
                                 const QfImportOptions *options);
/* The job is busy until the result matches the latest options. */
QfJob *qf_importer_get_job (QfImporter *self);
/* NULL before the first result. */
const QfImportResult *qf_importer_get_result (QfImporter *self);
