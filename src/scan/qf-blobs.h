#pragma once

#include "qf-control.h"
#include "qf-raster.h"

/* The connected regions of a picture, found at many thresholds: the inside of an outline, the
 * outline itself, a patch of one colour. A tile is nearly always one of them. */
typedef struct _QfBlobs QfBlobs;

typedef struct
{
  QfPoint centre, size; /* of its bounding box */
  float fill;           /* the share of the box that the blob covers */
  int index;
  int next; /*< private >*/
} QfBlob;

/* Stops early when cancelled. */
QfBlobs *qf_blobs_find (const QfRaster *raster, QfControl *control);
void qf_blobs_free (QfBlobs *self);

/* Returns the QfBlobs, the largest and most solid first. */
const GPtrArray *qf_blobs_get_all (const QfBlobs *self);

typedef struct
{
  QfPoint centre, reach; /* the search area for the blob's centre */
  QfPoint least, most;   /* the range of its size */
  /* The blob with the lowest cost is picked; a negative cost excludes it. NULL picks the
   * nearest. */
  double (*get_cost) (const QfBlob *blob, gconstpointer data);
  gconstpointer data;
} QfBlobQuery;

/* Makes a query for a blob within @reach of @centre, whose size is within the share @slack of
 * @size. */
QfBlobQuery qf_blob_query (QfPoint centre, QfPoint reach, QfPoint size, double slack);
const QfBlob *qf_blobs_pick (const QfBlobs *self, const QfBlobQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBlobs, qf_blobs_free)
