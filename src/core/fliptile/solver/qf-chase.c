/* Solves a rectangle under the contest's rules. The first row of flips determines all other rows,
 * so it is the only unknown. Let s be the step that moves each set bit of a row to both its
 * neighbours. Every row is a polynomial in s applied to the row with only its last cell set, taken
 * modulo the Fibonacci polynomial F[columns] (s). Chasing multiplies the first row by F[rows] (s +
 * 1) to give the wrong tiles of the last row, so the system is one division of polynomials. See
 * docs/development/algorithms.md. */

#include "qf-chase.h"

#include "qf-polynomial.h"

#define MAX_ROW_WORDS (QF_POLYNOMIAL_MAX_DEGREE / 64)

typedef struct
{
  guint64 bits[MAX_ROW_WORDS + 1]; /* the word after the last stays zero */
} Row;

typedef struct
{
  QfSystem system;
  QfSize size;
  gsize row_words;
  QfBezout bezout;
  QfMatrix *quiet_rows; /* the first row of each quiet pattern of the basis */
} Chase;

typedef enum
{
  DOWNWARD,
  UPWARD,
} Direction;

/* Adds s times @row to @sum: the left and right neighbours of each set bit in @row. */
static void
add_neighbours (const Chase *self, guint64 *restrict sum, const Row *row)
{
  const gsize n_words = self->row_words;
  guint64 carry = 0;

  for (gsize i = 0; i < n_words; i++)
    {
      sum[i] ^= (row->bits[i] << 1 | carry) ^ (row->bits[i] >> 1 | row->bits[i + 1] << 63);
      carry = row->bits[i] >> 63;
    }
  sum[n_words - 1] &= qf_bits_tail_mask (self->size.columns);
}

/* Applies @polynomial in s to @row, by Horner's rule. */
static void
multiply (const Chase *self, Row *row, const QfPolynomial *polynomial)
{
  Row latest[2] = { 0 };

  for (int i = polynomial->length - 1; i >= 0; i--)
    {
      guint64 *sum = latest[i % 2].bits;

      memset (sum, 0, self->row_words * sizeof (guint64));
      add_neighbours (self, sum, &latest[1 - i % 2]);
      if (qf_bits_get (polynomial->bits, i))
        qf_bits_add (sum, row->bits, self->row_words);
    }
  *row = latest[0];
}

static Row
row_of_polynomial (const Chase *self, const QfPolynomial *polynomial)
{
  Row row = { 0 };

  qf_bits_toggle (row.bits, self->size.columns - 1);
  multiply (self, &row, polynomial);
  return row;
}

/* Chases the lights: makes the flips of @first, and then in each later row flips next to every tile
 * that is still wrong. It stops after @length cells, adds the flips to @sum, and returns the tiles
 * that stay wrong in the last row. Both @tiles and @sum may be NULL. */
static Row
chase (const Chase *self, const Row *first, Direction direction, const guint64 *tiles, gsize length,
       guint64 *sum)
{
  const gsize columns = self->size.columns;
  Row latest[2] = { *first };
  int i = 0;

  for (gsize done = 0; done < length; done += columns, i = 1 - i)
    {
      gsize start = direction == DOWNWARD ? done : length - columns - done;
      const Row *flips = &latest[i];
      guint64 *next = latest[1 - i].bits; /* holds the previous row's flips */

      if (sum != NULL)
        qf_bits_add_range (sum, start, MIN (columns, length - done), flips->bits);

      qf_bits_add (next, flips->bits, self->row_words);
      add_neighbours (self, next, flips);
      if (tiles != NULL)
        {
          Row wanted;

          qf_bits_read_range (tiles, start, columns, wanted.bits);
          qf_bits_add (next, wanted.bits, self->row_words);
        }
    }
  return latest[i];
}

/* Clears the columns of @row from @column up to the nullity, by adding first rows of quiet
 * patterns. */
static void
reduce (const Chase *self, Row *row, int column)
{
  for (int i = column; i < self->system.nullity; i++)
    if (qf_bits_get (row->bits, i))
      qf_bits_add (row->bits, qf_matrix_row (self->quiet_rows, i), self->row_words);
}

/* Finds the first rows of the quiet patterns (sets of flips that change nothing). The annihilator
 * polynomial gives one, whose first set bit is in column nullity - 1. Multiplying by s keeps a row
 * quiet and moves that bit left, so the basis comes out in echelon form. */
static void
find_quiet_rows (Chase *self)
{
  Row row = row_of_polynomial (self, &self->bezout.annihilator);

  self->quiet_rows = qf_matrix_new (self->system.nullity, self->size.columns);
  for (int i = self->system.nullity - 1; i >= 0; i--)
    {
      Row next = { 0 };

      reduce (self, &row, i + 1);
      qf_bits_add (qf_matrix_row (self->quiet_rows, i), row.bits, self->row_words);
      add_neighbours (self, next.bits, &row);
      row = next;
    }
}

static void
add_basis_pattern (const Chase *self, int index, Direction direction, guint64 *sum)
{
  Row first = { 0 };

  qf_bits_add (first.bits, qf_matrix_row (self->quiet_rows, index), self->row_words);
  chase (self, &first, direction, NULL, self->system.n_cells, sum);
}

/* The flip matrix is symmetric, so the invariants are the quiet patterns. Flips do not change an
 * invariant's parity on the board, and after chasing only the last row has wrong tiles. */
static void
write_proof (const Chase *self, const Row *left_over, guint64 *proof)
{
  int i = 0;

  while (!qf_bits_dot (qf_matrix_row (self->quiet_rows, i), left_over->bits, self->row_words))
    i++;
  add_basis_pattern (self, i, UPWARD, proof);
}

static gboolean
chase_solve (const QfSystem *system, const guint64 *tiles, guint64 *result)
{
  const Chase *self = (const Chase *) system;
  Row left_over = chase (self, &(Row){ 0 }, DOWNWARD, tiles, system->n_cells, NULL);
  QfPolynomial remainder, quotient;
  Row first;

  qf_polynomial_fibonacci_sum (&remainder, left_over.bits, self->size.columns);
  qf_polynomial_divide (&remainder, &self->bezout.gcd, &quotient);
  if (remainder.length > 0)
    {
      write_proof (self, &left_over, result);
      return FALSE;
    }

  first = row_of_polynomial (self, &quotient);
  multiply (self, &first, &self->bezout.multiplier);
  reduce (self, &first, 0);
  chase (self, &first, DOWNWARD, tiles, system->n_cells, result);
  return TRUE;
}

static void
chase_add_quiet (gconstpointer system, const guint64 *choice, gsize length, guint64 *sum)
{
  const Chase *self = system;
  Row first = { 0 };

  qf_matrix_add_rows (self->quiet_rows, choice, first.bits);
  chase (self, &first, DOWNWARD, NULL, length, sum);
}

static void
chase_add_invariant (const QfSystem *system, int index, guint64 *sum)
{
  add_basis_pattern ((const Chase *) system, index, DOWNWARD, sum);
}

/* Chasing upward moves all of @tiles into the first row, where column i belongs only to invariant
 * i. */
static void
chase_add_repair (const QfSystem *system, const guint64 *tiles, guint64 *sum)
{
  const Chase *self = (const Chase *) system;
  Row left_over = chase (self, &(Row){ 0 }, UPWARD, tiles, system->n_cells, NULL);

  for (int i = 0; i < system->n_invariants; i++)
    if (qf_bits_dot (qf_matrix_row (self->quiet_rows, i), left_over.bits, self->row_words))
      qf_bits_toggle (sum, i);
}

static void
chase_clear (QfSystem *system)
{
  g_free (((Chase *) system)->quiet_rows);
}

QfSystem *
qf_system_new_chased (QfSize size)
{
  Chase *self = g_new (Chase, 1);
  QfPolynomial whole_chase, modulus;

  g_assert (MAX (size.rows, size.columns) <= QF_POLYNOMIAL_MAX_DEGREE);

  qf_polynomial_fibonacci (&whole_chase, size.rows, 1);
  qf_polynomial_fibonacci (&modulus, size.columns, 0);
  qf_polynomial_bezout (&whole_chase, &modulus, &self->bezout);

  self->system = (QfSystem){
    .ref_count = 1,
    .n_cells = (gsize) size.rows * size.columns,
    .nullity = self->bezout.gcd.length - 1,
    .n_invariants = self->bezout.gcd.length - 1,
    .solve = chase_solve,
    .add_quiet = chase_add_quiet,
    .add_invariant = chase_add_invariant,
    .add_repair = chase_add_repair,
    .clear = chase_clear,
  };
  self->size = size;
  self->row_words = qf_bits_words (size.columns);
  find_quiet_rows (self);
  return &self->system;
}
