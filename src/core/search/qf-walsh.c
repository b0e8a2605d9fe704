/* The score of a member is the sum of the terms' gains, each negated if the member changes that
 * term's places. The higher the score, the lighter the member:
 *
 *   weight (index) = weight (0) + (score (0) - score (index)) / 2
 *
 * The scores are the Walsh–Hadamard transform of the gains. The bits of an index are dealt with in
 * three ways, from the highest down:
 *
 *   block    fixed for one scan, so they only decide the sign of each term
 *   vector   transformed by butterflies, three bits to a pass
 *   field    within a vector, where a term is entered already transformed, from a table
 *
 * A field has 16 bits where the scores fit, and else 32. Either way the arithmetic is on lanes of
 * 32 bits. It is linear, so what one field borrows from its neighbour is paid back by the end. */

#include "qf-walsh.h"

#include "qf-cpu.h"
#include "qf-terms.h"

#define N_LANES 8
#define MAX_FIELDS 16
#define RADIX_BITS 3
#define RADIX (1 << RADIX_BITS)

/* A block is RADIX parts, and a part of this many vectors fills half of a level 1 cache. */
#define MAX_PART_BITS 9
/* Vectors left between parts, which would otherwise all compete for the same cache lines. */
#define PART_GAP 6

typedef guint32 Vector __attribute__ ((vector_size (N_LANES * sizeof (guint32))));

G_STATIC_ASSERT (sizeof (Vector) * RADIX * ((1 << MAX_PART_BITS) + PART_GAP) <=
                 QF_WALSH_MAX_SCRATCH_BYTES);

struct _QfWalsh
{
  Vector signs[MAX_FIELDS]; /* the transform of a gain of 1, by the field bits of its signature */
  int dimension;
  int field_width; /* 16 or 32 */
  int field_bits;  /* of an index */
  int part_bits;
  gint64 origin_weight;
  gint64 origin_score;

  QfTerm *terms; /* part by part */
  gsize part_start[RADIX + 1];
};

static int
block_bits (const QfWalsh *self)
{
  return self->field_bits + self->part_bits + RADIX_BITS;
}

static gsize
part_stride (const QfWalsh *self)
{
  return ((gsize) 1 << self->part_bits) + PART_GAP;
}

static void
choose_layout (QfWalsh *self, const GArray *terms)
{
  gint64 highest_score = 0;

  for (guint i = 0; i < terms->len; i++)
    {
      self->origin_score += g_array_index (terms, QfTerm, i).gain;
      highest_score += ABS (g_array_index (terms, QfTerm, i).gain);
    }

  /* A field holds the difference of two scores. */
  self->field_width = 2 * highest_score <= G_MAXINT16 ? 16 : 32;
  self->field_bits = self->field_width == 16 ? 4 : 3;
  while (self->part_bits < MAX_PART_BITS && block_bits (self) < self->dimension)
    self->part_bits += RADIX_BITS;
}

static void
fill_signs (QfWalsh *self)
{
  for (int signature = 0; signature < 1 << self->field_bits; signature++)
    for (int field = 0; field < 1 << self->field_bits; field++)
      {
        guint32 sign = __builtin_parity (signature & field) ? -1 : 1;
        int bit = field * self->field_width;

        self->signs[signature][bit / 32] += sign << (bit % 32);
      }
}

static int
part_of (const QfWalsh *self, const QfTerm *term)
{
  return (term->signature >> (self->field_bits + self->part_bits)) % RADIX;
}

static void
sort_into_parts (QfWalsh *self, const GArray *terms)
{
  gsize *start = self->part_start;

  /* Find where each part ends, then fill it backwards. */
  for (guint i = 0; i < terms->len; i++)
    start[part_of (self, &g_array_index (terms, QfTerm, i))]++;
  for (int part = 1; part <= RADIX; part++)
    start[part] += start[part - 1];

  self->terms = g_new (QfTerm, terms->len);
  for (guint i = 0; i < terms->len; i++)
    {
      const QfTerm *term = &g_array_index (terms, QfTerm, i);

      self->terms[--start[part_of (self, term)]] = *term;
    }
}

QfWalsh *
qf_walsh_new (const QfCoset *coset, QfControl *control)
{
  g_autoptr (GArray) terms = qf_terms_collect (coset, control);
  QfWalsh *self;

  if (terms == NULL)
    return NULL;

  self = g_aligned_alloc0 (1, sizeof (QfWalsh), sizeof (Vector));
  self->dimension = coset->dimension;
  self->origin_weight = qf_bits_count (coset->origin, qf_bits_words (coset->length));
  choose_layout (self, terms);
  fill_signs (self);
  sort_into_parts (self, terms);
  return self;
}

void
qf_walsh_free (QfWalsh *self)
{
  g_free (self->terms);
  g_aligned_free (self);
}

guint64
qf_walsh_count_blocks (const QfWalsh *self)
{
  return (guint64) 1 << MAX (self->dimension - block_bits (self), 0);
}

gpointer
qf_walsh_new_scratch (const QfWalsh *self)
{
  return g_aligned_alloc (RADIX * part_stride (self), sizeof (Vector), sizeof (Vector));
}

/* Transforms each column of eight vectors that lie @stride apart. With @gathered it stores nothing,
 * and only gathers the bits that are set in any of the results. */
QF_INLINE void
transform_columns (Vector *vectors, gsize n_columns, gsize stride, Vector *gathered)
{
  Vector any = { 0 };

  for (Vector *v = vectors; v < vectors + n_columns; v++)
    {
      Vector a0 = v[0 * stride] + v[1 * stride], a1 = v[0 * stride] - v[1 * stride];
      Vector a2 = v[2 * stride] + v[3 * stride], a3 = v[2 * stride] - v[3 * stride];
      Vector a4 = v[4 * stride] + v[5 * stride], a5 = v[4 * stride] - v[5 * stride];
      Vector a6 = v[6 * stride] + v[7 * stride], a7 = v[6 * stride] - v[7 * stride];
      Vector b0 = a0 + a2, b1 = a1 + a3, b2 = a0 - a2, b3 = a1 - a3;
      Vector b4 = a4 + a6, b5 = a5 + a7, b6 = a4 - a6, b7 = a5 - a7;
      Vector c0 = b0 + b4, c1 = b1 + b5, c2 = b2 + b6, c3 = b3 + b7;
      Vector c4 = b0 - b4, c5 = b1 - b5, c6 = b2 - b6, c7 = b3 - b7;

      if (gathered != NULL)
        any |= c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7;
      else
        {
          v[0 * stride] = c0;
          v[1 * stride] = c1;
          v[2 * stride] = c2;
          v[3 * stride] = c3;
          v[4 * stride] = c4;
          v[5 * stride] = c5;
          v[6 * stride] = c6;
          v[7 * stride] = c7;
        }
    }
  if (gathered != NULL)
    *gathered = any;
}

QF_INLINE void
enter_terms (const QfWalsh *self, int part, guint64 first_index, Vector *vectors)
{
  const int field_bits = self->field_bits;
  const guint64 field_mask = (1 << field_bits) - 1;
  const guint64 part_mask = (1 << self->part_bits) - 1;
  const gsize end = self->part_start[part + 1];
  const QfTerm *terms = self->terms;

  for (gsize i = self->part_start[part]; i < end; i++)
    {
      guint64 signature = terms[i].signature;
      guint32 gain = terms[i].gain * (1 - 2 * __builtin_parityll (signature & first_index));

      vectors[signature >> field_bits & part_mask] += self->signs[signature & field_mask] * gain;
    }
}

QF_INLINE gboolean
has_top_bit (const QfWalsh *self, const Vector *vector)
{
  guint32 any = 0;

  for (int lane = 0; lane < N_LANES; lane++)
    any |= (*vector)[lane];
  return (any & (self->field_width == 16 ? 0x80008000 : 0x80000000)) != 0;
}

/* Leaves each score plus @bias in its field, unless that sets the top bit of none. */
QF_INLINE void
score_block_body (const QfWalsh *self, Vector *scratch, guint64 first_index, guint32 bias,
                  gboolean *any_top_bit)
{
  const gsize part_size = (gsize) 1 << self->part_bits;
  Vector gathered;

  for (int part = 0; part < RADIX; part++)
    {
      Vector *vectors = scratch + part * part_stride (self);

      memset (vectors, 0, part_size * sizeof (Vector));
      if (part == 0)
        vectors[0] = self->signs[0] * bias; /* a term that no member changes */
      enter_terms (self, part, first_index, vectors);

#pragma GCC unroll 3
      for (gsize stride = 1; stride < 1 << MAX_PART_BITS; stride *= RADIX)
        for (gsize i = 0; i + RADIX * stride <= part_size; i += RADIX * stride)
          transform_columns (vectors + i, stride, stride, NULL);
    }

  transform_columns (scratch, part_size, part_stride (self), &gathered);
  *any_top_bit = has_top_bit (self, &gathered);
  if (*any_top_bit)
    transform_columns (scratch, part_size, part_stride (self), NULL);
}

QF_DEFINE_CLONES (score_block,
                  (const QfWalsh *self, Vector *scratch, guint64 first_index, guint32 bias,
                   gboolean *any_top_bit),
                  (self, scratch, first_index, bias, any_top_bit))

void
qf_walsh_scan (const QfWalsh *self, gpointer scratch, guint64 block, gint64 limit,
               QfVisitFunc visit, gpointer user_data)
{
  const guint32 top_bit = (guint32) 1 << (self->field_width - 1);
  const gint64 least_score = self->origin_score - 2 * (limit - self->origin_weight);
  const guint64 first_index = block << block_bits (self);
  const gsize n_members = (gsize) 1 << MIN (block_bits (self), self->dimension);
  const gsize n_fields = MIN ((gsize) 1 << self->field_bits, n_members);
  Vector raised = { 0 }; /* how far the least score has risen since, in every field */
  gboolean any_top_bit;

  /* With this bias, the members to visit are those whose top bit is set. */
  score_block (self, scratch, first_index, top_bit - least_score, &any_top_bit);
  if (!any_top_bit)
    return;

  for (gsize i = 0; i * n_fields < n_members; i++)
    {
      Vector vector = ((Vector *) scratch)[i + (i >> self->part_bits) * PART_GAP] - raised;

      for (gsize field = 0; field < n_fields && has_top_bit (self, &vector); field++)
        {
          gsize bit = field * self->field_width;
          guint32 biased = vector[bit / 32] >> (bit % 32);
          guint32 surplus = biased & (top_bit - 1);

          if ((biased & top_bit) == 0)
            continue;

          limit -= surplus / 2;
          raised += self->signs[0] * surplus;
          vector -= self->signs[0] * surplus;
          visit (first_index + i * n_fields + field, limit, user_data);
        }
    }
}
