#include "qf-residues.h"

/* If the sum is below k, subtracting k wraps to a larger byte, so the minimum is the sum modulo
 * k. */
static void
add_once (guint8 *sum, const guint8 *term, int length, guint8 k)
{
#pragma omp simd
  for (int i = 0; i < length; i++)
    {
      guint8 plain = sum[i] + term[i];
      guint8 reduced = plain - k;

      sum[i] = MIN (plain, reduced);
    }
}

/* SIMD has no division. For values up to 8 + 8 × 8, a multiplication and a shift give the same
 * quotient. */
static void
add_multiple (guint8 *sum, const guint8 *term, guint16 times, int length, guint16 k)
{
  guint16 reciprocal = (1024 + k - 1) / k;

#pragma omp simd
  for (int i = 0; i < length; i++)
    {
      guint16 plain = sum[i] + times * term[i];
      guint16 quotient = (guint16) (plain * reciprocal) >> 10;

      sum[i] = plain - quotient * k;
    }
}

void
qf_residues_add (guint8 *sum, const guint8 *term, int times, int length, int k)
{
  if (times == 1)
    add_once (sum, term, length, k);
  else if (times > 1)
    add_multiple (sum, term, times, length, k);
}

int
qf_residues_weigh (const guint8 *self, int length)
{
  guint16 weight = 0;

#pragma omp simd reduction(+ : weight)
  for (int i = 0; i < length; i++)
    weight += self[i];
  return weight;
}

int
qf_residues_dot (const guint8 *a, const guint8 *b, int length, int k)
{
  int sum = 0;

  for (int i = 0; i < length; i++)
    sum += a[i] * b[i];
  return sum % k;
}

int
qf_residue_count_to_least (int value, int step, int k)
{
  int best = 0;

  for (int times = 1, least = value, now = value; times < k && least > 0; times++)
    {
      now += now + step >= k ? step - k : step;
      if (now < least)
        {
          least = now;
          best = times;
        }
    }
  return best;
}
