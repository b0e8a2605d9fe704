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

/* A block consists of RADIX parts. A part of 2^MAX_PART_BITS vectors fills half of a level 1
 * cache. */
#define MAX_PART_BITS 9
/* Padding between the parts of a block, in vectors, so that they do not map to the same cache
 * lines. */
#define PART_GAP 6

typedef guint32 Vector __attribute__ ((vector_size (N_LANES * sizeof (guint32))));
typedef guint64 HalfVector __attribute__ ((vector_size (sizeof (Vector) / 2)));

G_STATIC_ASSERT (sizeof (Vector) * RADIX * ((1 << MAX_PART_BITS) + PART_GAP) <=
                 QF_WALSH_MAX_SCRATCH_BYTES);

struct _QfWalsh
{
  Vector signs[MAX_FIELDS]; /* the transform of a gain of 1, by the field bits of its signature */
  int dimension;
  int field_width; /* 16 or 32 */
  int field_bits;  /* the number of index bits that select a field within a vector */
  int part_bits;
  guint64 top_bits; /* a mask of the highest bit of each field in a word */
  gint64 origin_weight;
  gint64 origin_score;
  gint64 highest_score; /* an upper bound on the absolute value of a score */

  QfWeightTerm *terms; /* grouped by the part of a block that they fall in */
  gsize part_start[RADIX + 1];
};

/* The columns of a block that contain a light member. A column is the vectors at the same offset in
 * each part. */
typedef struct
{
  gsize n_columns;
  guint16 columns[1 << MAX_PART_BITS];
} CandidateColumns;

typedef struct
{
  gint64 limit;
  QfVisitFunc visit;
  gpointer user_data;
} Scan;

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
  for (guint i = 0; i < terms->len; i++)
    {
      self->origin_score += g_array_index (terms, QfWeightTerm, i).gain;
      self->highest_score += ABS (g_array_index (terms, QfWeightTerm, i).gain);
    }

  /* A field must be wide enough for the difference of two scores. */
  self->field_width = 2 * self->highest_score <= G_MAXINT16 ? 16 : 32;
  self->field_bits = self->field_width == 16 ? 4 : 3;
  self->top_bits = self->field_width == 16 ? 0x8000800080008000 : 0x8000000080000000;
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
part_of (const QfWalsh *self, const QfWeightTerm *term)
{
  return (term->signature >> (self->field_bits + self->part_bits)) % RADIX;
}

static void
sort_into_parts (QfWalsh *self, const GArray *terms)
{
  gsize *start = self->part_start;

  /* A counting sort of the terms: find where each part ends, then fill it backwards. */
  for (guint i = 0; i < terms->len; i++)
    start[part_of (self, &g_array_index (terms, QfWeightTerm, i))]++;
  for (int part = 1; part <= RADIX; part++)
    start[part] += start[part - 1];

  self->terms = g_new (QfWeightTerm, terms->len);
  for (guint i = 0; i < terms->len; i++)
    {
      const QfWeightTerm *term = &g_array_index (terms, QfWeightTerm, i);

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

/* Transforms the column of eight vectors that lie @stride apart. With @gathered it stores nothing,
 * and only gathers the bits that are set in any of the results. */
QF_INLINE void
transform_column (Vector *v, gsize stride, Vector *gathered)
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
    {
      *gathered = c0 | c1 | c2 | c3 | c4 | c5 | c6 | c7;
      return;
    }
  v[0 * stride] = c0;
  v[1 * stride] = c1;
  v[2 * stride] = c2;
  v[3 * stride] = c3;
  v[4 * stride] = c4;
  v[5 * stride] = c5;
  v[6 * stride] = c6;
  v[7 * stride] = c7;
}

QF_INLINE void
enter_terms (const QfWalsh *self, int part, guint64 first_index, Vector *vectors)
{
  const int field_bits = self->field_bits;
  const guint64 field_mask = (1 << field_bits) - 1;
  const guint64 part_mask = (1 << self->part_bits) - 1;
  const gsize end = self->part_start[part + 1];
  const QfWeightTerm *terms = self->terms;

  for (gsize i = self->part_start[part]; i < end; i++)
    {
      guint64 signature = terms[i].signature;
      guint32 gain = terms[i].gain * (1 - 2 * __builtin_parityll (signature & first_index));

      vectors[signature >> field_bits & part_mask] += self->signs[signature & field_mask] * gain;
    }
}

QF_INLINE gboolean
has_top_bit (guint64 top_bits, const Vector *vector)
{
  HalfVector halves[2];

  memcpy (halves, vector, sizeof halves);
  halves[0] |= halves[1];
  return ((halves[0][0] | halves[0][1]) & top_bits) != 0;
}

/* Finds each score plus @bias. The columns in which that sets a top bit are left in @scratch, and
 * listed in @hits. */
QF_INLINE void
score_block_body (const QfWalsh *self, Vector *scratch, guint64 first_index, guint32 bias,
                  CandidateColumns *hits)
{
  const gsize part_size = (gsize) 1 << self->part_bits;
  const gsize last_stride = part_stride (self);
  const guint64 top_bits = self->top_bits;

  for (int part = 0; part < RADIX; part++)
    {
      Vector *vectors = scratch + part * last_stride;

      memset (vectors, 0, part_size * sizeof (Vector));
      if (part == 0)
        vectors[0] = self->signs[0] * bias; /* a term that no member changes */
      enter_terms (self, part, first_index, vectors);

#pragma GCC unroll 3
      for (gsize stride = 1; stride < 1 << MAX_PART_BITS; stride *= RADIX)
        for (gsize i = 0; i + RADIX * stride <= part_size; i += RADIX * stride)
          for (Vector *column = vectors + i; column < vectors + i + stride; column++)
            transform_column (column, stride, NULL);
    }

  hits->n_columns = 0;
  for (gsize column = 0; column < part_size; column++)
    {
      Vector gathered;

      transform_column (scratch + column, last_stride, &gathered);
      if (has_top_bit (top_bits, &gathered))
        hits->columns[hits->n_columns++] = column;
    }
  for (gsize i = 0; i < hits->n_columns; i++)
    transform_column (scratch + hits->columns[i], last_stride, NULL);
}

QF_DEFINE_CLONES (score_block,
                  (const QfWalsh *self, Vector *scratch, guint64 first_index, guint32 bias,
                   CandidateColumns *hits),
                  (self, scratch, first_index, bias, hits))

/* Each field of @vector holds its top bit plus twice the amount by which its member is under the
 * weight limit. */
static void
visit_vector (const QfWalsh *self, Scan *scan, const Vector *vector, guint64 first_index)
{
  const guint32 top_bit = (guint32) 1 << (self->field_width - 1);
  const gsize n_fields = (gsize) 1 << MIN (self->field_bits, self->dimension);
  const gint64 limit = scan->limit;
  guint32 within = 0;

  /* Collecting the fields first avoids mispredicted branches. */
  for (gsize field = 0, bit = 0; field < n_fields; field++, bit += self->field_width)
    within |= (guint32) (((*vector)[bit / 32] >> (bit % 32) & top_bit) != 0) << field;

  for (; within != 0; within &= within - 1)
    {
      int field = __builtin_ctz (within);
      int bit = field * self->field_width;
      gint64 weight = limit - ((*vector)[bit / 32] >> (bit % 32) & (top_bit - 1)) / 2;

      if (weight <= scan->limit)
        {
          gint64 wanted = scan->visit (first_index + field, weight, scan->user_data);

          scan->limit = MIN (scan->limit, wanted);
        }
    }
}

void
qf_walsh_scan (const QfWalsh *self, gpointer scratch, guint64 block, gint64 limit,
               QfVisitFunc visit, gpointer user_data)
{
  const guint32 top_bit = (guint32) 1 << (self->field_width - 1);
  const gint64 heaviest = self->origin_weight + (self->origin_score + self->highest_score) / 2;
  const gint64 lightest = heaviest - self->highest_score;
  const gint64 first_limit = MIN (limit, heaviest);
  const gint64 least_score = self->origin_score - 2 * (first_limit - self->origin_weight);
  Scan scan = { first_limit, visit, user_data };
  CandidateColumns hits;

  if (limit < lightest)
    return;

  /* With this bias, the members to visit are those whose top bit is set. */
  score_block (self, scratch, block << block_bits (self), top_bit - least_score, &hits);

  for (gsize part = 0; part < RADIX; part++)
    for (gsize i = 0; i < hits.n_columns; i++)
      {
        guint64 index = ((block * RADIX + part) << self->part_bits | hits.columns[i])
                        << self->field_bits;
        Vector vector = ((Vector *) scratch)[part * part_stride (self) + hits.columns[i]] -
                        self->signs[0] * (guint32) (2 * (first_limit - scan.limit));

        /* A small coset does not fill its one block. */
        if (index >> self->dimension != 0 || scan.limit < lightest)
          return;
        if (has_top_bit (self->top_bits, &vector))
          visit_vector (self, &scan, &vector, index);
      }
}
