#include "qf-local-search.h"

#include <string.h>

#include "qf-residues.h"

struct _QfLocalSearch
{
  const QfModularPart *part;
  GRand *rand;
  guint8 *rows;
  guint8 *member;
  guint8 *neighbour;
};

QfLocalSearch *
qf_local_search_new (const QfModularPart *part, guint32 seed)
{
  QfLocalSearch *self = g_new (QfLocalSearch, 1);

  *self = (QfLocalSearch){
    .part = part,
    .rand = g_rand_new_with_seed (seed),
    .rows = g_memdup2 (part->rows, (gsize) part->depth * part->length),
    .member = g_memdup2 (part->origin, part->length),
    .neighbour = g_malloc (part->length),
  };
  return self;
}

void
qf_local_search_free (QfLocalSearch *self)
{
  g_rand_free (self->rand);
  g_free (self->rows);
  g_free (self->member);
  g_free (self->neighbour);
  g_free (self);
}

static guint8 *
get_row (const QfLocalSearch *self, int row)
{
  return self->rows + (gsize) row * self->part->length;
}

static void
clear_cell (const QfModularPart *part, guint8 *vector, const guint8 *row, int cell)
{
  qf_residues_add (vector, row, qf_residue_count_to_least (vector[cell], row[cell], part->k),
                   part->length, part->k);
}

static void
trade_a_cell (QfLocalSearch *self)
{
  const QfModularPart *part = self->part;
  int chosen = g_rand_int_range (self->rand, 0, part->depth);
  const guint8 *row = get_row (self, chosen);
  int cell = g_rand_int_range (self->rand, 0, part->length);

  for (int n_tried = 0; n_tried < part->length && row[cell] == 0; n_tried++)
    cell = (cell + 1) % part->length;

  clear_cell (part, self->member, row, cell);
  for (int other = 0; other < part->depth; other++)
    if (other != chosen)
      clear_cell (part, get_row (self, other), row, cell);
}

/* Greedy descent: moves to a neighbour of lower weight until there is none. */
static void
go_downhill (QfLocalSearch *self)
{
  const QfModularPart *part = self->part;
  int weight = qf_residues_weigh (self->member, part->length);

  for (int row = 0; row < part->depth; row++)
    {
      memcpy (self->neighbour, self->member, part->length);
      for (int times = 1; times < part->k; times++)
        {
          int next;

          qf_residues_add (self->neighbour, get_row (self, row), 1, part->length, part->k);
          next = qf_residues_weigh (self->neighbour, part->length);
          if (next < weight)
            memcpy (self->member, self->neighbour, part->length);
          weight = MIN (weight, next);
        }
    }
}

void
qf_local_search_advance (QfLocalSearch *self, QfBranchSearch *branch_search, gint64 work)
{
  const QfModularPart *part = self->part;

  for (; work > 0; work -= (gint64) part->depth * (part->length + 64) * (part->k + 2))
    {
      go_downhill (self);
      qf_branch_search_offer (branch_search, part, self->member);
      trade_a_cell (self);
    }
}
