/* Gaussian elimination for any rules, with one unknown for each cell.
 *
 * Each row of the table is a set of tiles, followed by flips that change exactly those tiles. The
 * table starts with a row for each single flip, and adding rows preserves that meaning. In reduced
 * echelon form, each of the first rows has a pivot tile. The other rows change nothing: they are
 * the basis of the quiet patterns, followed by zero rows.
 *
 * If the goal is that all tiles are the same, an extra row changes every tile with no flip. The
 * answers for both colours then form one coset. */

#include "qf-elimination.h"

#include "qf-echelon.h"
#include "qf-reach.h"

typedef struct
{
  QfSystem system;
  QfMatrix *table;
  gsize half_words;
  int rank;
  int *tiles; /* the pivot of each of the first rows, then the other tiles */
} Elimination;

static const guint64 *
turned_by_row (const Elimination *self, int row)
{
  return qf_matrix_row (self->table, row);
}

static const guint64 *
flips_of_row (const Elimination *self, int row)
{
  return qf_matrix_row (self->table, row) + self->half_words;
}

/* Solves the transposed system. The invariant is one non-pivot tile plus the pivot of each row that
 * changes it, so it shares an even number of tiles with every row. */
static void
elimination_add_invariant (const QfSystem *system, int index, guint64 *sum)
{
  const Elimination *self = (const Elimination *) system;
  int tile = self->tiles[self->rank + index];

  qf_bits_toggle (sum, tile);
  for (int row = 0; row < self->rank; row++)
    if (qf_bits_get (turned_by_row (self, row), tile))
      qf_bits_toggle (sum, self->tiles[row]);
}

static gboolean
elimination_solve (const QfSystem *system, const guint64 *tiles, guint64 *result)
{
  const Elimination *self = (const Elimination *) system;
  g_autofree guint64 *sum = g_new0 (guint64, self->table->row_words);

  for (int row = 0; row < self->rank; row++)
    if (qf_bits_get (tiles, self->tiles[row]))
      qf_bits_add (sum, qf_matrix_row (self->table, row), self->table->row_words);

  for (int i = 0; i < system->n_invariants; i++)
    {
      int tile = self->tiles[self->rank + i];

      if (qf_bits_get (sum, tile) != qf_bits_get (tiles, tile))
        {
          elimination_add_invariant (system, i, result);
          return FALSE;
        }
    }

  qf_bits_add (result, sum + self->half_words, self->half_words);
  return TRUE;
}

static void
elimination_add_repair (const QfSystem *system, const guint64 *tiles, guint64 *sum)
{
  const Elimination *self = (const Elimination *) system;
  g_autofree guint64 *turned = qf_bits_new (system->n_cells);

  /* These flips correct every pivot tile, so only non-pivot tiles can remain wrong. */
  for (int row = 0; row < self->rank; row++)
    if (qf_bits_get (tiles, self->tiles[row]))
      qf_bits_add (turned, turned_by_row (self, row), self->half_words);
  qf_bits_add (turned, tiles, self->half_words);
  qf_bits_add (sum, turned, self->half_words);
}

static void
elimination_add_quiet (gconstpointer system, const guint64 *choice, gsize length, guint64 *sum)
{
  const Elimination *self = system;

  for (int i = 0; i < self->system.nullity; i++)
    if (qf_bits_get (choice, i))
      qf_bits_add_range (sum, 0, length, flips_of_row (self, self->rank + i));
}

static void
elimination_clear (QfSystem *system)
{
  Elimination *self = (Elimination *) system;

  g_free (self->table);
  g_free (self->tiles);
}

static QfMatrix *
tabulate_flips (QfSize size, const QfRules *rules)
{
  int n_cells = size.rows * size.columns;
  gsize half_words = qf_bits_words (n_cells);
  QfMatrix *table = qf_matrix_new (n_cells + 1, 2 * half_words * 64);

  for (int i = 0; i < n_cells; i++)
    {
      QfCell cell = { i / size.columns, i % size.columns };
      g_autoptr (QfGrid) turned = qf_reach_of_cell (rules, size, cell);
      guint64 *row = qf_matrix_row (table, i);

      qf_system_pack (turned, row);
      if (qf_rules_can_press (rules, cell))
        qf_bits_toggle (row + half_words, i);
      if (rules->goal == QF_GOAL_SAME && !qf_rules_is_hole (rules, cell))
        qf_bits_toggle (qf_matrix_row (table, n_cells), i);
    }
  return table;
}

static void
sort_out_pivots (Elimination *self, QfSize size, const QfRules *rules)
{
  QfSystem *system = &self->system;
  int n_cells = (int) system->n_cells;
  g_autofree int *others = g_new (int, n_cells);

  self->tiles = g_new (int, n_cells);
  for (int tile = 0; tile < n_cells; tile++)
    if (qf_bits_get (turned_by_row (self, self->rank), tile))
      self->tiles[self->rank++] = tile;
    else if (!qf_rules_is_hole (rules, (QfCell){ tile / size.columns, tile % size.columns }))
      others[system->n_invariants++] = tile;

  for (int i = 0; i < system->n_invariants; i++)
    self->tiles[self->rank + i] = others[system->n_invariants - 1 - i];
  for (int row = self->rank; row <= n_cells; row++)
    system->nullity += qf_bits_find_first (flips_of_row (self, row), self->half_words) >= 0;
}

QfSystem *
qf_system_new_eliminated (QfSize size, const QfRules *rules, QfControl *control, GError **error)
{
  g_autofree QfMatrix *table = tabulate_flips (size, rules);
  int n_cells = size.rows * size.columns;
  Elimination *self;

  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;
  qf_echelon_reduce (table);

  self = g_new0 (Elimination, 1);
  self->table = g_steal_pointer (&table);
  self->half_words = qf_bits_words (n_cells);
  self->system = (QfSystem){
    .ref_count = 1,
    .n_cells = n_cells,
    .solve = elimination_solve,
    .add_quiet = elimination_add_quiet,
    .add_invariant = elimination_add_invariant,
    .add_repair = elimination_add_repair,
    .clear = elimination_clear,
  };
  sort_out_pivots (self, size, rules);
  return &self->system;
}
