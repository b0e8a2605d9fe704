#include "qf-holes.h"

#include <string.h>

#define SAME_BACKGROUND (1.5F * QF_SCAN_COLOR_NOISE)

/* Whether at least the share @enough of @tones have about the same colour. Sets @background to that
 * colour. */
static gboolean
find_common_colour (const GArray *tones, double enough, QfScanColor *background)
{
  guint n_near = 0;

  if (tones->len == 0)
    return FALSE;

  *background = qf_scan_color_median ((const QfScanColor *) tones->data, tones->len);
  for (guint i = 0; i < tones->len; i++)
    n_near += qf_scan_color_distance (g_array_index (tones, QfScanColor, i), *background) <
              4 * SAME_BACKGROUND;
  return n_near >= enough * tones->len;
}

static void
take_sample (const QfRaster *raster, const QfLattice *lattice, QfPoint place, GArray *tones)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  QfPoint point = qf_lattice_locate (lattice, place.x, place.y);
  QfScanColor tone = qf_raster_average (raster, point, (QfPoint){ pitch.x / 25, pitch.y / 25 });

  if (qf_raster_contains (raster, point))
    g_array_append_val (tones, tone);
}

static gboolean
find_gap_colour (const QfRaster *raster, const QfLattice *lattice, QfScanColor *background)
{
  g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfScanColor));

  for (int row = 1; row < lattice->size.rows; row++)
    for (int column = 1; column < lattice->size.columns; column++)
      take_sample (raster, lattice, (QfPoint){ column, row }, tones);
  return find_common_colour (tones, 0.85, background);
}

gboolean
qf_holes_find_page (const QfRaster *raster, const QfLattice *lattice, QfScanColor *background)
{
  g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfScanColor));
  QfSize size = lattice->size;

  for (int side = 0; side < 2; side++)
    {
      for (int row = 0; row < size.rows; row++)
        take_sample (raster, lattice, (QfPoint){ side ? size.columns + 0.15 : -0.15, row + 0.5 },
                     tones);
      for (int column = 0; column < size.columns; column++)
        take_sample (raster, lattice, (QfPoint){ column + 0.5, side ? size.rows + 0.15 : -0.15 },
                     tones);
    }
  return find_common_colour (tones, 0.7, background);
}

/* Whether the side of @cell that faces @direction shows only @background, with no line. */
static gboolean
is_open (const QfRaster *raster, const QfLattice *lattice, QfCell cell, QfCell direction,
         QfScanColor background)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  QfPoint box = direction.row != 0 ? (QfPoint){ pitch.x / 3, 1 } : (QfPoint){ 1, pitch.y / 3 };
  int n_steps = ceil (0.3 * (direction.row != 0 ? pitch.y : pitch.x));

  for (int step = 0; step <= n_steps; step++)
    {
      double out = 0.35 + 0.3 * step / n_steps;
      QfPoint point = qf_lattice_locate (lattice, cell.column + 0.5 + out * direction.column,
                                         cell.row + 0.5 + out * direction.row);

      if (qf_scan_color_distance (qf_raster_average (raster, point, box), background) >
          2 * SAME_BACKGROUND)
        return FALSE;
    }
  return TRUE;
}

/* A white tile on a white page is still a tile if it has a line around it. */
static gboolean
are_open (const QfRaster *raster, const QfLattice *lattice, const guint8 *empty,
          QfScanColor background)
{
  static const QfCell directions[] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  QfSize size = lattice->size;
  int balance = 0;

  for (int i = 0; i < size.rows * size.columns; i++)
    for (gsize j = 0; empty[i] && j < G_N_ELEMENTS (directions); j++)
      {
        QfCell cell = { i / size.columns, i % size.columns };
        QfCell next = { cell.row + directions[j].row, cell.column + directions[j].column };

        if (!qf_size_contains (size, next) || empty[next.row * size.columns + next.column])
          balance += is_open (raster, lattice, cell, directions[j], background) ? 1 : -1;
      }
  return balance > 0;
}

static gboolean
mark_empty (const QfCellSamples *patches, int n_cells, QfScanColor background, guint8 *empty)
{
  for (int i = 0; i < n_cells; i++)
    empty[i] = qf_patch_is_flat (&patches[i]) &&
               qf_scan_color_distance (patches[i].face, background) < SAME_BACKGROUND;
  return memchr (empty, TRUE, n_cells) != NULL;
}

guint8 *
qf_holes_find (const QfRaster *raster, const QfLattice *lattice, const QfCellSamples *patches)
{
  int n_cells = lattice->size.rows * lattice->size.columns;
  guint8 *empty = g_new0 (guint8, n_cells);
  QfScanColor background;

  if (find_gap_colour (raster, lattice, &background) &&
      mark_empty (patches, n_cells, background, empty))
    return empty;
  if (qf_holes_find_page (raster, lattice, &background) &&
      mark_empty (patches, n_cells, background, empty) &&
      are_open (raster, lattice, empty, background))
    return empty;
  return memset (empty, 0, n_cells);
}
