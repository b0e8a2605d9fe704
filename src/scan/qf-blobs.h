#pragma once

#include "qf-control.h"
#include "qf-raster.h"

/* Everything in a picture that stands out as one piece, at any contrast: the inside of an outline,
 * the outline itself, a patch of one colour. A tile is nearly always one of them. */
typedef struct _QfBlobs QfBlobs;

typedef struct
{
  QfPoint centre, size; /* of its box */
  float fill;           /* the share of the box that it covers */
  int index;
  int next; /*< private >*/
} QfBlob;

/* Stops early when cancelled. */
QfBlobs *qf_blobs_find (const QfRaster *raster, QfControl *control);
void qf_blobs_free (QfBlobs *self);

/* The largest and most solid first. */
const GPtrArray *qf_blobs_get_all (const QfBlobs *self);

typedef struct
{
  QfPoint centre, reach; /* where the blob's centre may be */
  QfPoint least, most;   /* its size */
  /* Of several, the least wins; a negative cost rules one out. NULL takes the most central. */
  double (*get_cost) (const QfBlob *blob, gconstpointer data);
  gconstpointer data;
} QfBlobQuery;

/* For a blob of @size, give or take the share @slack, within @reach of @centre. */
QfBlobQuery qf_blob_query (QfPoint centre, QfPoint reach, QfPoint size, double slack);
const QfBlob *qf_blobs_pick (const QfBlobs *self, const QfBlobQuery *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QfBlobs, qf_blobs_free)
