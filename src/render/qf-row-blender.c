#include "qf-row-blender.h"

#include <string.h>

#include "qf-cpu.h"
#include "qf-grid-summary.h"

#define CHUNK 32

/* A tint in fixed point, with strengths from 0 to QF_COVERAGE_FULL. */
typedef struct
{
  gint16 red, green, blue;
  gint16 least, range;
} FixedTint;

struct _QfRowBlender
{
  guint n_layers;
  int width;
  int stride; /* the width in whole chunks */
  FixedTint *tints;
  guint8 *coverage; /* a row for each layer */
};

QfRowBlender *
qf_row_blender_new (guint n_layers, int width)
{
  QfRowBlender *self = g_new (QfRowBlender, 1);
  int stride = (width + CHUNK - 1) / CHUNK * CHUNK;

  *self = (QfRowBlender){ n_layers, width, stride, g_new0 (FixedTint, n_layers),
                          g_malloc0_n (n_layers, stride) };
  return self;
}

void
qf_row_blender_free (QfRowBlender *self)
{
  g_free (self->tints);
  g_free (self->coverage);
  g_free (self);
}

void
qf_row_blender_set_tint (QfRowBlender *self, guint layer, const QfMarkTint *tint)
{
  gint16 least = (gint16) (tint->least * QF_COVERAGE_FULL);
  gint16 most = (gint16) (tint->strength * QF_COVERAGE_FULL);

  self->tints[layer] = (FixedTint){ (guint8) (tint->color >> 16), (guint8) (tint->color >> 8),
                                    (guint8) tint->color, least, (gint16) (most - least) };
}

guint8 *
qf_row_blender_get_coverage (QfRowBlender *self, guint layer)
{
  return self->coverage + (gsize) layer * self->stride;
}

/* Every product fits in 16 bits. The casts let a vector hold twice as many values as with int. */
QF_INLINE gint16
scale (gint16 value, gint16 part)
{
  return (gint16) ((gint16) (value * part) >> QF_COVERAGE_BITS);
}

QF_INLINE gint16
mix (gint16 under, gint16 over, gint16 alpha)
{
  return (gint16) (under + scale ((gint16) (over - under), alpha));
}

QF_INLINE gboolean
is_blank (const guint8 *coverage)
{
  guint64 any = 0;

  for (int x = 0; x < CHUNK; x += sizeof any)
    {
      guint64 eight;

      memcpy (&eight, coverage + x, sizeof eight);
      any |= eight;
    }
  return any == 0;
}

/* Each loop over the chunk becomes a few vector instructions, and the colours stay in registers. */
QF_INLINE void
blend_chunk (const QfRowBlender *self, const guint8 *coverage, guint32 *restrict pixels)
{
  gint16 reds[CHUNK], greens[CHUNK], blues[CHUNK];

  for (int x = 0; x < CHUNK; x++)
    reds[x] = greens[x] = blues[x] = 0xff;

  for (guint layer = 0; layer < self->n_layers; layer++, coverage += self->stride)
    {
      const FixedTint tint = self->tints[layer];

      if (is_blank (coverage))
        continue;

#pragma omp simd
      for (int x = 0; x < CHUNK; x++)
        {
          gint16 part = coverage[x];
          gint16 any = MIN (part, 1);
          gint16 alpha = (gint16) (any * tint.least + scale (tint.range, part));

          reds[x] = mix (reds[x], tint.red, alpha);
          greens[x] = mix (greens[x], tint.green, alpha);
          blues[x] = mix (blues[x], tint.blue, alpha);
        }
    }

#pragma omp simd
  for (int x = 0; x < CHUNK; x++)
    pixels[x] =
        (guint32) (guint16) (0xff00 | reds[x]) << 16 | (guint16) (greens[x] << 8 | blues[x]);
}

QF_INLINE void
blend_body (const QfRowBlender *self, guint32 *pixels)
{
  guint32 last[CHUNK];
  int x = 0;

  for (; x + CHUNK < self->width; x += CHUNK)
    blend_chunk (self, self->coverage + x, pixels + x);
  blend_chunk (self, self->coverage + x, last);
  memcpy (pixels + x, last, (self->width - x) * sizeof (guint32));
}

QF_DEFINE_CLONES (blend, (const QfRowBlender *self, guint32 *pixels), (self, pixels))

void
qf_row_blender_blend (const QfRowBlender *self, guint32 *pixels)
{
  blend (self, pixels);
}
