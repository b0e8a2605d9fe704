#include "qf-screenshot.h"

/* The limits on the sides of a screenshot that is only black and white. */
#define MIN_SIDE 48
#define MAX_SIDE 4096

gboolean
qf_screenshot_suits (const QfReadResult *reading)
{
  QfSize size;

  if (reading->photo != NULL)
    return TRUE;
  if (reading->format != QF_FORMAT_PNG && reading->format != QF_FORMAT_OTHER_PICTURE)
    return FALSE;

  /* A picture with a valid SLIKAR size is treated as a painting, even though a painting also
   * consists of squares. */
  size = qf_grid_get_size (reading->cells);
  return MIN (size.rows, size.columns) >= MIN_SIDE && MAX (size.rows, size.columns) <= MAX_SIDE &&
         !qf_slikar.check_size (size, NULL);
}

QfScreenshot *
qf_screenshot_new (const QfReadResult *reading, QfControl *control, GError **error)
{
  g_autoptr (QfPhoto) photo = qf_scan_dup_photo (reading, NULL);
  g_autoptr (QfRaster) raster = qf_raster_new (photo);
  GPtrArray *scans = qf_scan_find (raster, &(QfScanHints){ 0 }, control, error);
  QfScreenshot *self;

  if (scans == NULL)
    return NULL;

  self = g_atomic_rc_box_new (QfScreenshot);
  *self = (QfScreenshot){ g_steal_pointer (&raster), scans };
  return self;
}

QfScreenshot *
qf_screenshot_ref (QfScreenshot *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  QfScreenshot *self = data;

  qf_raster_free (self->raster);
  g_ptr_array_unref (self->scans);
}

void
qf_screenshot_unref (QfScreenshot *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
qf_screenshot_shows_board (const QfScreenshot *self)
{
  const QfScan *best = self->scans->len > 0 ? self->scans->pdata[0] : NULL;

  /* A board of one colour always has low confidence. It is accepted because it is found only if its
   * tiles are very regular. */
  return best != NULL && (!(best->doubts & QF_DOUBT_BOARD) || best->doubts & QF_DOUBT_ALIKE);
}
