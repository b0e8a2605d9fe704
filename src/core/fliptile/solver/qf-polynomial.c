#include "qf-polynomial.h"

#include "qf-bits.h"

static const QfPolynomial one = { 1, { 1 } };

/* Adds @other times s^@power. */
static void
add_shifted (QfPolynomial *self, const QfPolynomial *other, int power)
{
  int length = MAX (self->length, other->length + power);

  if (other->length == 0)
    return;

  qf_bits_add_range (self->bits, power, other->length, other->bits);
  while (length > 0 && !qf_bits_get (self->bits, length - 1))
    length--;
  self->length = length;
}

void
qf_polynomial_fibonacci (QfPolynomial *result, int k, int constant)
{
  QfPolynomial latest[2] = { one }; /* F[i] is in latest[i % 2] */

  for (int i = 1; i <= k; i++)
    {
      add_shifted (&latest[i % 2], &latest[1 - i % 2], 1);
      if (constant != 0)
        add_shifted (&latest[i % 2], &latest[1 - i % 2], 0);
    }
  *result = latest[k % 2];
}

/* Clenshaw's method, which is Horner's rule for polynomials that follow a recurrence. */
void
qf_polynomial_fibonacci_sum (QfPolynomial *result, const guint64 *bits, int length)
{
  QfPolynomial latest[2] = { { 0 } };

  for (int i = 0; i < length; i++)
    {
      add_shifted (&latest[i % 2], &latest[1 - i % 2], 1);
      if (qf_bits_get (bits, i))
        add_shifted (&latest[i % 2], &one, 0);
    }
  *result = latest[(length - 1) % 2];
}

void
qf_polynomial_divide (QfPolynomial *self, const QfPolynomial *divisor, QfPolynomial *quotient)
{
  *quotient = (QfPolynomial){ 0 };
  while (self->length >= divisor->length)
    {
      int power = self->length - divisor->length;

      add_shifted (quotient, &one, power);
      add_shifted (self, divisor, power);
    }
}

/* Euclid's algorithm. Throughout, each remainder is its factor times a, modulo m. */
void
qf_polynomial_bezout (const QfPolynomial *a, const QfPolynomial *m, QfBezout *result)
{
  QfPolynomial remainders[2] = { *m, *a };
  QfPolynomial factors[2] = { { 0 }, one };
  int i = 0;

  for (; remainders[1 - i].length > 0; i = 1 - i)
    while (remainders[i].length >= remainders[1 - i].length)
      {
        int power = remainders[i].length - remainders[1 - i].length;

        add_shifted (&remainders[i], &remainders[1 - i], power);
        add_shifted (&factors[i], &factors[1 - i], power);
      }

  result->gcd = remainders[i];
  result->multiplier = factors[i];
  result->annihilator = factors[1 - i];
}
