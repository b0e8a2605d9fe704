#include "qf-blobs.h"

#include <string.h>

#include "qf-rgb.h"

#define MIN_SIDE 4      /* in pixels of the shrunk plane */
#define MIN_TILE_SIDE 5 /* in the raster's pixels; smaller blobs are mostly parts of letters */
#define MAX_BLOBS 60000
/* Colour thresholding is repeated at many levels, so it uses at most this many pixels. */
#define MAX_COLOUR_PIXELS 700000

/* Blobs are indexed in a grid of squares for each size class. A class is the power of two above the
 * blob's longer side. */
#define FIRST_SIZE_CLASS 4
#define N_SIZE_CLASSES 15

struct _QfBlobs
{
  int width, height;
  GArray *blobs;
  GPtrArray *by_size;
  int *squares[N_SIZE_CLASSES]; /* the first blob in each square, counting from 1 */
};

/* A byte for each pixel of the raster shrunk by @scale. */
typedef struct
{
  guchar *values;
  int width, height, scale;
  gboolean of_edges; /* the values are edge strengths, each between four pixels */
} Plane;

/* Connected pixels on one side of a threshold. */
typedef struct
{
  int parent;
  int left, top, right, bottom, area;
  gboolean above;
} Region;

typedef struct
{
  int end, region;
} Run;

typedef struct
{
  Region *regions;
  int n_regions, room;
} Regions;

static int
get_size_class (QfPoint size)
{
  return CLAMP ((int) g_bit_storage (MIN (MAX (size.x, size.y), G_MAXINT)), FIRST_SIZE_CLASS,
                N_SIZE_CLASSES - 1);
}

static int
get_square (double place, int limit, int size_class)
{
  return (int) CLAMP (place, 0, limit) >> size_class;
}

QfBlobQuery
qf_blob_query (QfPoint centre, QfPoint reach, QfPoint size, double slack)
{
  return (QfBlobQuery){ centre,
                        reach,
                        { size.x / (1 + slack) - 1, size.y / (1 + slack) - 1 },
                        { size.x * (1 + slack) + 1, size.y * (1 + slack) + 1 } };
}

static double
get_cost (const QfBlobQuery *query, const QfBlob *blob)
{
  /* Using | gives one branch, which the processor predicts better than six. */
  if ((fabs (blob->centre.x - query->centre.x) > query->reach.x) |
      (fabs (blob->centre.y - query->centre.y) > query->reach.y) | (blob->size.x < query->least.x) |
      (blob->size.x > query->most.x) | (blob->size.y < query->least.y) |
      (blob->size.y > query->most.y))
    return -1;
  return query->get_cost != NULL ? query->get_cost (blob, query->data)
                                 : qf_point_distance (blob->centre, query->centre);
}

const QfBlob *
qf_blobs_pick (const QfBlobs *self, const QfBlobQuery *query)
{
  const QfBlob *blobs = (const QfBlob *) self->blobs->data;
  const QfBlob *best = NULL;
  double least = G_MAXDOUBLE;

  for (int size_class = get_size_class ((QfPoint){ MAX (query->least.x, 0), query->least.y }),
           last = get_size_class (query->most);
       size_class <= last; size_class++)
    {
      int left = get_square (query->centre.x - query->reach.x, self->width, size_class);
      int right = get_square (query->centre.x + query->reach.x, self->width, size_class);
      int top = get_square (query->centre.y - query->reach.y, self->height, size_class);
      int bottom = get_square (query->centre.y + query->reach.y, self->height, size_class);

      for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
          for (int i = self->squares[size_class][y * ((self->width >> size_class) + 1) + x]; i > 0;
               i = blobs[i - 1].next)
            {
              double cost = get_cost (query, &blobs[i - 1]);

              if (cost >= 0 && cost < least)
                {
                  least = cost;
                  best = &blobs[i - 1];
                }
            }
    }
  return best;
}

/* The same object is found at many thresholds. The first blob is the sharpest, so it is kept. */
static void
add_blob (QfBlobs *self, QfBlob blob, int scale)
{
  double blur = 0.6 * scale + MIN (0.02 * MIN (blob.size.x, blob.size.y), 1);
  QfBlobQuery same = qf_blob_query (blob.centre, (QfPoint){ blur, blur }, blob.size, 0.06);
  int size_class = get_size_class (blob.size);
  int *square;

  if (self->blobs->len == MAX_BLOBS || qf_blobs_pick (self, &same) != NULL)
    return;

  square = self->squares[size_class] + get_square (blob.centre.x, self->width, size_class) +
           get_square (blob.centre.y, self->height, size_class) * ((self->width >> size_class) + 1);
  blob.index = self->blobs->len;
  blob.next = *square;
  *square = blob.index + 1;
  g_array_append_val (self->blobs, blob);
}

static void
add_region (QfBlobs *self, const Plane *plane, const Region *region)
{
  int width = region->right - region->left;
  int height = region->bottom - region->top;
  /* An edge takes half a pixel from the region on each side. */
  int growth = !plane->of_edges ? 0 : region->above ? -1 : 1;
  double shift = plane->of_edges ? 0.5 : 0;
  int least = MIN (width, height) + growth;

  if (least < MIN_SIDE || least * plane->scale < MIN_TILE_SIDE ||
      MAX (width, height) > (least * plane->scale < 16 ? 2.5 : 16) * least)
    return;

  add_blob (self,
            (QfBlob){ { (region->left + width / 2.0 + shift) * plane->scale,
                        (region->top + height / 2.0 + shift) * plane->scale },
                      { (width + growth) * plane->scale, (height + growth) * plane->scale },
                      (float) region->area / (width * height) },
            plane->scale);
}

static int
find_root (Region *regions, int index)
{
  while (regions[index].parent != index)
    index = regions[index].parent = regions[regions[index].parent].parent;
  return index;
}

static void
merge_region (Region *into, const Region *part)
{
  into->left = MIN (into->left, part->left);
  into->top = MIN (into->top, part->top);
  into->right = MAX (into->right, part->right);
  into->bottom = MAX (into->bottom, part->bottom);
  into->area += part->area;
}

/* Merges the run @part with every region that it touches in the previous row, and that is on the
 * same side of the threshold. The search starts at the run @above. Returns the merged region. */
static int
join (Regions *forest, Region part, const Run *above)
{
  Region *regions = forest->regions;
  int root = -1;

  for (; above != NULL; above = above->end < part.right ? above + 1 : NULL)
    if (regions[above->region].above == part.above)
      {
        int other = find_root (regions, above->region);

        if (root < 0)
          root = other;
        else if (other != root)
          {
            merge_region (&regions[root], &regions[other]);
            regions[other].parent = root;
          }
      }
  if (root >= 0)
    {
      merge_region (&regions[root], &part);
      return root;
    }

  if (forest->n_regions == forest->room)
    forest->regions = g_renew (Region, regions, forest->room *= 2);
  part.parent = forest->n_regions++;
  forest->regions[part.parent] = part;
  return part.parent;
}

static void
add_regions (QfBlobs *self, const Plane *plane, guchar threshold)
{
  int width = plane->width;
  g_autofree guchar *sides = g_malloc (width);
  g_autofree Run *runs = g_new0 (Run, 2 * width);
  Regions forest = { g_new0 (Region, 1024), 0, 1024 };

  for (int y = 0; y < plane->height; y++)
    {
      const guchar *values = plane->values + (gsize) y * width;
      const Run *above = y > 0 ? runs + (1 - y % 2) * width : NULL;
      Run *run = runs + y % 2 * width;

      for (int x = 0; x < width; x++)
        sides[x] = values[x] >= threshold;
      for (int x = 0; x < width; x = run++->end)
        {
          const guchar *change = memchr (sides + x, !sides[x], width - x);

          while (above != NULL && above->end <= x)
            above++;
          run->end = change != NULL ? change - sides : width;
          run->region =
              join (&forest, (Region){ 0, x, y, run->end, y + 1, run->end - x, sides[x] }, above);
        }
    }

  for (int i = 0; i < forest.n_regions; i++)
    if (forest.regions[i].parent == i)
      add_region (self, plane, &forest.regions[i]);
  g_free (forest.regions);
}

static void
threshold_edges (QfBlobs *self, const guchar *rgb, Plane plane, QfControl *control)
{
  static const guchar thresholds[] = { 4, 10, 24, 60 };

  qf_rgb_measure_edges (rgb, plane.width, plane.height, plane.values);
  plane = (Plane){ plane.values, plane.width - 1, plane.height - 1, plane.scale, TRUE };
  for (gsize i = 0; i < G_N_ELEMENTS (thresholds) && !qf_control_should_stop (control); i++)
    add_regions (self, &plane, thresholds[i]);
}

/* A blurred or noisy edge has gaps, so regions are also found by thresholds of colour. */
static void
threshold_colours (QfBlobs *self, const guchar *rgb, Plane plane, QfControl *control)
{
  static const struct
  {
    QfChannelWeights blend;
    guchar thresholds[9];
  } channels[] = {
    { { 77, 150, 29, 0 }, { 20, 44, 72, 104, 136, 168, 200, 232 } },
    { { 128, -107, -21, 128 }, { 104, 120, 136, 152 } },
    { { -43, -85, 128, 128 }, { 104, 120, 136, 152 } },
  };

  for (gsize c = 0; c < G_N_ELEMENTS (channels) && !qf_control_should_stop (control); c++)
    {
      qf_rgb_blend (rgb, (gsize) plane.width * plane.height, channels[c].blend, plane.values);
      for (const guchar *threshold = channels[c].thresholds; *threshold != 0; threshold++)
        add_regions (self, &plane, *threshold);
    }
}

static int
compare_size (gconstpointer a, gconstpointer b)
{
  const QfBlob *first = *(const QfBlob *const *) a;
  const QfBlob *second = *(const QfBlob *const *) b;
  double difference = MIN (second->size.x, second->size.y) * (0.5 + second->fill) -
                      MIN (first->size.x, first->size.y) * (0.5 + first->fill);

  return (difference > 0) - (difference < 0);
}

static void
rank (QfBlobs *self)
{
  self->by_size = g_ptr_array_sized_new (self->blobs->len);
  for (guint i = 0; i < self->blobs->len; i++)
    g_ptr_array_add (self->by_size, &g_array_index (self->blobs, QfBlob, i));
  g_ptr_array_sort (self->by_size, compare_size);
}

QfBlobs *
qf_blobs_find (const QfRaster *raster, QfControl *control)
{
  QfBlobs *self = g_new (QfBlobs, 1);
  g_autofree guchar *values = g_malloc ((gsize) raster->width * raster->height);
  g_autofree guchar *shrunk = NULL;
  const guchar *rgb = g_bytes_get_data (raster->rgb, NULL);
  Plane plane = { values, raster->width, raster->height, 1 };
  gboolean colours_done = FALSE;

  *self = (QfBlobs){ raster->width, raster->height, g_array_new (FALSE, FALSE, sizeof (QfBlob)) };
  for (int i = FIRST_SIZE_CLASS; i < N_SIZE_CLASSES; i++)
    self->squares[i] = g_new0 (int, ((self->width >> i) + 1) * ((self->height >> i) + 1));
  add_blob (self,
            (QfBlob){ { self->width / 2.0, self->height / 2.0 }, { self->width, self->height }, 1 },
            1);

  /* Halving the picture removes noise and texture, and sharpens blurred edges. */
  while (plane.scale <= 4 && MIN (plane.width, plane.height) >= MIN_SIDE)
    {
      guchar *half = qf_rgb_shrink (rgb, plane.width, plane.height, 2);

      threshold_edges (self, rgb, plane, control);
      if (!colours_done && plane.width * plane.height <= MAX_COLOUR_PIXELS)
        {
          threshold_colours (self, rgb, plane, control);
          colours_done = TRUE;
        }
      g_free (shrunk);
      rgb = shrunk = half;
      plane = (Plane){ values, plane.width / 2, plane.height / 2, 2 * plane.scale };
    }
  rank (self);
  return self;
}

void
qf_blobs_free (QfBlobs *self)
{
  for (int i = 0; i < N_SIZE_CLASSES; i++)
    g_free (self->squares[i]);
  g_ptr_array_unref (self->by_size);
  g_array_unref (self->blobs);
  g_free (self);
}

const GPtrArray *
qf_blobs_get_all (const QfBlobs *self)
{
  return self->by_size;
}
