#include "qf-holes.h"

#include <string.h>

#define SAME_GROUND (1.5F * QF_TONE_NOISE)

/* Whether the share @enough of @tones are about one colour, which is then @ground. */
static gboolean
agree (const GArray *tones, double enough, QfTone *ground)
{
  guint n_near = 0;

  if (tones->len == 0)
    return FALSE;

  *ground = qf_tone_median ((const QfTone *) tones->data, tones->len);
  for (guint i = 0; i < tones->len; i++)
    n_near += qf_tone_distance (g_array_index (tones, QfTone, i), *ground) < 4 * SAME_GROUND;
  return n_near >= enough * tones->len;
}

static void
take_sample (const QfRaster *raster, const QfLattice *lattice, QfPoint place, GArray *tones)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  QfPoint point = qf_lattice_locate (lattice, place.x, place.y);
  QfTone tone = qf_raster_average (raster, point, (QfPoint){ pitch.x / 25, pitch.y / 25 });

  if (qf_raster_contains (raster, point))
    g_array_append_val (tones, tone);
}

static gboolean
find_gap_colour (const QfRaster *raster, const QfLattice *lattice, QfTone *ground)
{
  g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfTone));

  for (int row = 1; row < lattice->size.rows; row++)
    for (int column = 1; column < lattice->size.columns; column++)
      take_sample (raster, lattice, (QfPoint){ column, row }, tones);
  return agree (tones, 0.85, ground);
}

gboolean
qf_holes_find_page (const QfRaster *raster, const QfLattice *lattice, QfTone *ground)
{
  g_autoptr (GArray) tones = g_array_new (FALSE, FALSE, sizeof (QfTone));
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
  return agree (tones, 0.7, ground);
}

/* Whether nothing but @ground lies across the side of @cell that faces @way. */
static gboolean
is_open (const QfRaster *raster, const QfLattice *lattice, QfCell cell, QfCell way, QfTone ground)
{
  QfPoint pitch = qf_lattice_get_pitch (lattice);
  QfPoint box = way.row != 0 ? (QfPoint){ pitch.x / 3, 1 } : (QfPoint){ 1, pitch.y / 3 };
  int n_steps = ceil (0.3 * (way.row != 0 ? pitch.y : pitch.x));

  for (int step = 0; step <= n_steps; step++)
    {
      double out = 0.35 + 0.3 * step / n_steps;
      QfPoint point = qf_lattice_locate (lattice, cell.column + 0.5 + out * way.column,
                                         cell.row + 0.5 + out * way.row);

      if (qf_tone_distance (qf_raster_average (raster, point, box), ground) > 2 * SAME_GROUND)
        return FALSE;
    }
  return TRUE;
}

/* A white tile on a white page is still a tile if it has a line around it. */
static gboolean
are_open (const QfRaster *raster, const QfLattice *lattice, const guint8 *bare, QfTone ground)
{
  static const QfCell ways[] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  QfSize size = lattice->size;
  int balance = 0;

  for (int i = 0; i < size.rows * size.columns; i++)
    for (gsize j = 0; bare[i] && j < G_N_ELEMENTS (ways); j++)
      {
        QfCell cell = { i / size.columns, i % size.columns };
        QfCell next = { cell.row + ways[j].row, cell.column + ways[j].column };

        if (!qf_size_contains (size, next) || bare[next.row * size.columns + next.column])
          balance += is_open (raster, lattice, cell, ways[j], ground) ? 1 : -1;
      }
  return balance > 0;
}

static gboolean
mark_bare (const QfPatch *patches, int n_cells, QfTone ground, guint8 *bare)
{
  for (int i = 0; i < n_cells; i++)
    bare[i] =
        qf_patch_is_flat (&patches[i]) && qf_tone_distance (patches[i].face, ground) < SAME_GROUND;
  return memchr (bare, TRUE, n_cells) != NULL;
}

guint8 *
qf_holes_find (const QfRaster *raster, const QfLattice *lattice, const QfPatch *patches)
{
  int n_cells = lattice->size.rows * lattice->size.columns;
  guint8 *bare = g_new0 (guint8, n_cells);
  QfTone ground;

  if (find_gap_colour (raster, lattice, &ground) && mark_bare (patches, n_cells, ground, bare))
    return bare;
  if (qf_holes_find_page (raster, lattice, &ground) && mark_bare (patches, n_cells, ground, bare) &&
      are_open (raster, lattice, bare, ground))
    return bare;
  return memset (bare, 0, n_cells);
}
