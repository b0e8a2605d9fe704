#include "qf-seams.h"

#define MAX_BLOBS_TRIED 128
#define MIN_PITCH 5
#define MAX_STEPS 600
/* More cells than a board may have, so that a board that is too large can be reported. */
#define MAX_CELLS (2 * QF_SCAN_MAX_SIDE)
#define N_BANDS 16
/* The share of the edges, beyond chance, that must lie on the lattice. */
#define MIN_EVENNESS 0.3

typedef struct
{
  int n_cells;
  double evenness;
} AxisDivision;

/* Sets @sums to the cumulative edge strength at each of @n_steps places along one axis. Colours are
 * averaged in bands along the edge, which favours long edges over text. */
static void
add_up_edges (const QfRaster *raster, const QfLattice *outline, gboolean down, int n_steps,
              double *sums)
{
  QfLattice places = qf_lattice_divide (outline, down ? (QfSize){ n_steps, N_BANDS }
                                                      : (QfSize){ N_BANDS, n_steps });
  QfPoint box = qf_lattice_get_pitch (&places);
  g_autofree QfScanColor *tones = g_new (QfScanColor, n_steps * N_BANDS);
  g_autofree float *edges = g_new0 (float, n_steps *N_BANDS);
  int along = down ? N_BANDS : 1;
  int aside = down ? 1 : n_steps;

  *(down ? &box.x : &box.y) /= 2;
  qf_raster_average_cells (raster, &places, box, tones);
  for (int i = along; i < n_steps * N_BANDS; i++)
    edges[i] = qf_scan_color_distance (tones[i], tones[i - along]) - QF_SCAN_COLOR_NOISE;

  sums[0] = sums[1] = 0;
  for (int step = 1; step < n_steps; step++)
    {
      float sum = 0;

      for (int band = 0; band < N_BANDS; band++)
        sum += MAX (edges[step * along + band * aside], 0);
      sums[step + 1] = sums[step] + sum;
    }
}

/* Returns the total edge strength within @reach of @place. The edge before step i is at position
 * i. */
static double
get_edges_near (const double *sums, int n_steps, double place, double reach)
{
  return sums[MIN ((int) (place + reach) + 1, n_steps)] - sums[MAX ((int) ceil (place - reach), 0)];
}

/* Finds the number of cells along one axis. A multiple of the true number matches the same edges,
 * so the share of edges that would match by chance is subtracted. */
static AxisDivision
divide (const QfRaster *raster, const QfLattice *outline, gboolean down)
{
  QfPoint size = qf_lattice_get_pitch (outline);
  double length = down ? size.y : size.x;
  int n_steps = CLAMP (length, 1, MAX_STEPS);
  double sums[MAX_STEPS + 1];
  AxisDivision best = { 1, 0 };
  double total;

  add_up_edges (raster, outline, down, n_steps, sums);
  total = sums[n_steps] - get_edges_near (sums, n_steps, 0, 2) -
          get_edges_near (sums, n_steps, n_steps, 2);
  if (total < N_BANDS)
    return (AxisDivision){ 1, 1 };

  for (int n = 2; n <= MAX_CELLS && n * MIN_PITCH <= length; n++)
    {
      double pitch = (double) n_steps / n;
      double reach = MIN (1.2 + 0.02 * pitch, pitch / 4);
      double caught = 0;
      double evenness;

      for (int i = 1; i < n; i++)
        caught += get_edges_near (sums, n_steps, i * pitch, reach);
      evenness = caught / total - 2 * reach * (n - 1) / n_steps;
      if (evenness > best.evenness)
        best = (AxisDivision){ n, evenness };
    }
  return best;
}

QfSize
qf_seams_count (const QfRaster *raster, const QfLattice *outline)
{
  return (QfSize){ divide (raster, outline, TRUE).n_cells,
                   divide (raster, outline, FALSE).n_cells };
}

static void
propose (const QfBlob *blob, QfSize size, double evenness, GArray *proposals)
{
  QfPoint origin = { blob->centre.x - blob->size.x / 2, blob->centre.y - blob->size.y / 2 };
  QfPoint cell = { blob->size.x / size.columns, blob->size.y / size.rows };
  QfSize part = { MIN (size.rows, QF_SCAN_MAX_SIDE), MIN (size.columns, QF_SCAN_MAX_SIDE) };
  QfLatticeProposal proposal = { qf_lattice_upright (part, origin, cell),
                                 .priority = evenness * evenness * blob->size.x * blob->size.y };

  if (size.rows * size.columns >= 3 && MAX (cell.x, cell.y) < 2.6 * MIN (cell.x, cell.y))
    g_array_append_val (proposals, proposal);
}

static void
try_blob (const QfRaster *raster, const QfBlob *blob, GArray *proposals)
{
  QfPoint origin = { blob->centre.x - blob->size.x / 2, blob->centre.y - blob->size.y / 2 };
  QfLattice outline = qf_lattice_upright ((QfSize){ 1, 1 }, origin, blob->size);
  AxisDivision across = divide (raster, &outline, FALSE);
  AxisDivision down;
  double evenness, side;
  QfSize square;

  if (across.evenness < MIN_EVENNESS ||
      (down = divide (raster, &outline, TRUE)).evenness < MIN_EVENNESS ||
      across.n_cells * down.n_cells == 1)
    return;

  evenness = MIN (across.evenness, down.evenness);
  propose (blob, (QfSize){ down.n_cells, across.n_cells }, evenness, proposals);

  /* Two rows that happen to be alike show no edge between them. */
  side = MIN (blob->size.x / across.n_cells, blob->size.y / down.n_cells);
  square = (QfSize){ round (blob->size.y / side), round (blob->size.x / side) };
  if (square.rows * square.columns > across.n_cells * down.n_cells &&
      square.rows % down.n_cells == 0 && square.columns % across.n_cells == 0)
    propose (blob, square, evenness, proposals);
}

void
qf_seams_propose (const QfRaster *raster, const QfBlobs *blobs, GArray *proposals)
{
  const GPtrArray *list = qf_blobs_get_all (blobs);

  for (guint i = 0; i < MIN (list->len, MAX_BLOBS_TRIED); i++)
    try_blob (raster, list->pdata[i], proposals);
}
