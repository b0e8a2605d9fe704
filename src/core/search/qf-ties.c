/* Finds the nth lightest member of a coset from those of its parts. The parts' basis vectors are
 * interleaved, so n cannot be split into one digit for each part. The coefficients are therefore
 * fixed one bit at a time. In each part, the members that match the bits fixed so far are always a
 * consecutive range. */

#include "qf-ties.h"

#include "qf-count.h"
#include "qf-parts.h"
#include "qf-prover.h"

typedef struct
{
  const QfCosetPart *part;
  const QfProver *prover;
  guint n_settled;      /* how many of the part's coefficients are fixed */
  guint64 start, count; /* the range of the part's members that match them */
} Candidates;

/* The part that owns the next unfixed coefficient of the whole coset, or NULL. */
static Candidates *
find_next_to_settle (Candidates *all, guint n_parts)
{
  Candidates *next = NULL;
  guint32 earliest = G_MAXUINT32;

  for (Candidates *each = all; each < all + n_parts; each++)
    if (each->count > 1 && g_array_index (each->part->vectors, guint32, each->n_settled) < earliest)
      {
        earliest = g_array_index (each->part->vectors, guint32, each->n_settled);
        next = each;
      }
  return next;
}

static guint64 *
dup_candidate (const Candidates *self, guint64 n, QfControl *control, GError **error)
{
  return qf_prover_dup_nth_choice (self->prover, &self->part->coset, self->start + n, control,
                                   error);
}

/* Counts the candidates whose next coefficient is 0, which sort first. Fails only when
 * cancelled. */
static gboolean
count_zeros (const Candidates *self, guint64 *n_zeros, QfControl *control, GError **error)
{
  guint64 low = 0, high = self->count;

  while (low < high)
    {
      guint64 middle = low + (high - low) / 2;
      g_autofree guint64 *choice = dup_candidate (self, middle, control, error);

      if (choice == NULL)
        return FALSE;
      if (qf_bits_get (choice, self->n_settled))
        high = middle;
      else
        low = middle + 1;
    }
  *n_zeros = low;
  return TRUE;
}

static QfCount
count_without (const Candidates *all, guint n_parts, const Candidates *left_out)
{
  QfCount product = qf_count_exact (1);

  for (const Candidates *each = all; each < all + n_parts; each++)
    if (each != left_out)
      product = qf_count_multiply (product, qf_count_exact (each->count));
  return product;
}

/* Narrows each part to the one candidate that belongs to member number @n. Fails only when
 * cancelled. */
static gboolean
settle (Candidates *all, guint n_parts, guint64 n, QfControl *control, GError **error)
{
  Candidates *next;

  while ((next = find_next_to_settle (all, n_parts)) != NULL)
    {
      QfCount others = count_without (all, n_parts, next);
      guint64 n_zeros, n_before;

      /* If only one part still has several candidates, @n indexes them directly. */
      if (qf_count_saturate (others) == 1)
        {
          next->start += n;
          break;
        }
      if (!count_zeros (next, &n_zeros, control, error))
        return FALSE;

      n_before = qf_count_saturate (qf_count_multiply (others, qf_count_exact (n_zeros)));
      if (n < n_before)
        next->count = n_zeros;
      else
        {
          n -= n_before;
          next->start += n_zeros;
          next->count -= n_zeros;
        }
      next->n_settled++;
    }
  return TRUE;
}

guint64 *
qf_ties_dup_nth_choice (const GPtrArray *parts, const GPtrArray *provers, guint64 n,
                        QfControl *control, GError **error)
{
  g_autofree Candidates *all = g_new0 (Candidates, parts->len);
  g_autofree guint64 *whole_choice = NULL;
  gsize dimension = 0;

  for (guint i = 0; i < parts->len; i++)
    {
      all[i] = (Candidates){ parts->pdata[i], provers->pdata[i] };
      qf_prover_count (all[i].prover, &all[i].count);
      dimension += all[i].part->vectors->len;
    }
  if (!settle (all, parts->len, n, control, error))
    return NULL;

  whole_choice = qf_bits_new (dimension);
  for (guint i = 0; i < parts->len; i++)
    {
      g_autofree guint64 *choice = dup_candidate (&all[i], 0, control, error);

      if (choice == NULL)
        return NULL;
      qf_part_add_choice (all[i].part, choice, whole_choice);
    }
  return g_steal_pointer (&whole_choice);
}
