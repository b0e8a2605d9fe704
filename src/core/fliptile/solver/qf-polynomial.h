#pragma once

#include <glib.h>

#define QF_POLYNOMIAL_MAX_DEGREE 4096

/* A polynomial in s over GF(2), as a plain value. Bit i is the coefficient of s^i. */
typedef struct
{
  int length; /* the degree plus one, or 0 for the zero polynomial */
  guint64 bits[QF_POLYNOMIAL_MAX_DEGREE / 64 + 2];
} QfPolynomial;

/* The Fibonacci polynomials are F[0] = 1, F[1] = t and F[k + 1] = t F[k] + F[k - 1]. */

/* F[@k], where t is s + @constant. */
void qf_polynomial_fibonacci (QfPolynomial *result, int k, int constant);
/* The sum of F[@length - 1 - i] over each bit i that is set in @bits, where t is s. */
void qf_polynomial_fibonacci_sum (QfPolynomial *result, const guint64 *bits, int length);

/* Divides @self by @divisor, and leaves the remainder in @self. */
void qf_polynomial_divide (QfPolynomial *self, const QfPolynomial *divisor, QfPolynomial *quotient);

/* The result of the extended Euclidean algorithm, for solving a x = b modulo m. */
typedef struct
{
  QfPolynomial gcd;         /* gcd (a, m) */
  QfPolynomial multiplier;  /* multiplier × a = gcd, modulo m */
  QfPolynomial annihilator; /* m / gcd, so annihilator × a = 0, modulo m */
} QfBezout;

void qf_polynomial_bezout (const QfPolynomial *a, const QfPolynomial *m, QfBezout *result);
