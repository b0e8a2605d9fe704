#include "qf-howell.h"

#include <string.h>

#include "qf-residues.h"

struct _QfHowell
{
  int length;
  int k;
  guint8 *rows[]; /* indexed by the column of their pivot */
};

QfHowell *
qf_howell_new (int length, int k)
{
  QfHowell *self = g_malloc0 (sizeof (QfHowell) + length * sizeof (guint8 *));

  self->length = length;
  self->k = k;
  return self;
}

void
qf_howell_free (QfHowell *self)
{
  for (int column = 0; column < self->length; column++)
    g_free (self->rows[column]);
  g_free (self);
}

static int
gcd (int a, int b)
{
  return b == 0 ? a : gcd (b, a % b);
}

/* Adds a multiple of @term, which must be zero before @column, to @sum. */
static void
add_from (const QfHowell *self, int column, guint8 *sum, const guint8 *term, int times)
{
  qf_residues_add (sum + column, term + column, times, self->length - column, self->k);
}

static guint8 *
dup_multiple (const QfHowell *self, int column, const guint8 *vector, int times)
{
  guint8 *multiple = g_malloc0 (self->length);

  add_from (self, column, multiple, vector, times);
  return multiple;
}

/* Combines @old and @vector into the row for @column, so that its pivot divides both of their
 * pivots. */
static void
start_row (QfHowell *self, int column, const guint8 *old, const guint8 *vector)
{
  int k = self->k;
  int first = old != NULL ? old[column] : 0;
  int pivot = gcd (gcd (k, first), vector[column]);
  g_autofree guint8 *sum = old != NULL ? g_memdup2 (old, self->length) : g_malloc0 (self->length);
  g_autofree guint8 *later = NULL;
  int unit = 1;

  g_assert (k > 1 && pivot > 0);
  while (gcd (k, sum[column]) != pivot)
    add_from (self, column, sum, vector, 1);
  while (gcd (k, unit) != 1 || unit * sum[column] % k != pivot)
    unit++;

  self->rows[column] = dup_multiple (self, column, sum, unit);
  if (pivot == 1)
    return;

  later = dup_multiple (self, column, self->rows[column], k / pivot);
  qf_howell_insert (self, later);
}

void
qf_howell_insert (QfHowell *self, guint8 *vector)
{
  for (int column = 0; column < self->length; column++)
    {
      const guint8 *row = self->rows[column];

      if (vector[column] == 0)
        continue;
      if (row == NULL || vector[column] % row[column] != 0)
        {
          g_autofree guint8 *old = g_steal_pointer (&self->rows[column]);

          start_row (self, column, old, vector);
          if (old != NULL)
            qf_howell_insert (self, old);
          row = self->rows[column];
        }
      add_from (self, column, vector, row, (self->k - vector[column]) / row[column]);
    }
}

const guint8 *
qf_howell_get_row (const QfHowell *self, int column)
{
  return self->rows[column];
}

void
qf_howell_reduce (const QfHowell *self, guint8 *vector, int column)
{
  for (; column < self->length; column++)
    {
      const guint8 *row = self->rows[column];

      if (row != NULL)
        add_from (self, column, vector, row,
                  qf_residue_count_to_least (vector[column], row[column], self->k));
    }
}

void
qf_howell_tidy (QfHowell *self, int column)
{
  for (int last = self->length - 1; last >= column; last--)
    if (self->rows[last] != NULL)
      qf_howell_reduce (self, self->rows[last], last + 1);
}
