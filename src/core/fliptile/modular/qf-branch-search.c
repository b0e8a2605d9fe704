#include "qf-branch-search.h"

#include <string.h>

#include "qf-residues.h"

/* The fixed cost of one step, expressed in bytes of vector arithmetic. */
#define WORK_PER_STEP 128

void
qf_branch_search_init (QfBranchSearch *self, const QfModularPart *part,
                       const QfBranchSearch *earlier)
{
  *self = earlier != NULL ? *earlier : (QfBranchSearch){ 0 };
  self->best = g_memdup2 (earlier != NULL ? earlier->best : part->origin, part->length);
  self->path = earlier != NULL ? g_memdup2 (earlier->path, part->depth) : g_malloc0 (part->depth);
  self->weight = qf_residues_weigh (self->best, part->length);
}

void
qf_branch_search_clear (QfBranchSearch *self)
{
  g_clear_pointer (&self->best, g_free);
  g_clear_pointer (&self->path, g_free);
}

static int
count_choices (const QfModularPart *part, int row)
{
  return part->k / qf_modular_part_get_row (part, row)[part->pivots[row]];
}

/* One level of the search tree: the sum of the rows chosen so far, from this level's pivot on. */
typedef struct
{
  guint8 *sum;
  const guint8 *row;
  int length;
  int n_settled;
  int n_choices;
  int weight_before; /* the weight of the cells that earlier levels have fixed */
} Level;

/* Choice 0 gives the pivot's cell its smallest value, and higher choices give larger values. */
static void
enter_level (Level *level, const guint8 *above, int choice, int k)
{
  int times = qf_residue_count_to_least (above[0], level->row[0], k) + choice;

  memcpy (level->sum, above, level->length);
  qf_residues_add (level->sum, level->row, times % k, level->length, k);
}

static void
note_member (QfBranchSearch *self, const QfModularPart *part, const Level *levels, int weight,
             guint64 wanted)
{
  self->count = weight < self->weight ? 1 : self->count + 1;
  self->weight = weight;
  self->done = self->count == wanted;
  if (self->count > 1 && !self->done)
    return;

  for (int i = 0; i < part->depth; i++)
    memcpy (self->best + part->pivots[i], levels[i].sum, levels[i].n_settled);
}

static void
descend (QfBranchSearch *self, const QfModularPart *part, Level *levels, gint64 work,
         guint64 wanted)
{
  Level *level = levels;
  int depth = 0;
  gboolean resuming = TRUE;

  enter_level (level, part->origin, self->path[0], part->k);
  while (!self->done)
    {
      int weight = level->weight_before + qf_residues_weigh (level->sum, level->n_settled);

      work -= level->length + WORK_PER_STEP;
      if (weight <= self->weight && depth + 1 < part->depth)
        {
          level[1].weight_before = weight;
          enter_level (level + 1, level->sum + level->n_settled, self->path[++depth], part->k);
          level++;
          continue;
        }
      if (weight <= self->weight)
        note_member (self, part, levels, weight, wanted);

      /* A cheaper answer found since the last call may have pruned the path that is being
       * resumed. */
      if (resuming)
        memset (self->path + depth + 1, 0, part->depth - depth - 1);
      resuming = FALSE;

      while (++self->path[depth] == level->n_choices && depth > 0)
        {
          self->path[depth--] = 0;
          level--;
        }
      self->done |= self->path[0] == levels->n_choices;
      if (work <= 0)
        return;
      qf_residues_add (level->sum, level->row, 1, level->length, part->k);
    }
}

void
qf_branch_search_advance (QfBranchSearch *self, const QfModularPart *part, gint64 work,
                          guint64 wanted)
{
  g_autofree guint8 *sums = g_malloc_n (part->depth, part->length);
  g_autofree Level *levels = g_new0 (Level, part->depth);

  g_assert (part->depth > 0);
  for (int i = 0; i < part->depth; i++)
    levels[i] = (Level){
      .sum = sums + (gsize) i * part->length,
      .row = qf_modular_part_get_row (part, i) + part->pivots[i],
      .length = part->length - part->pivots[i],
      .n_settled = part->ends[i] - part->pivots[i],
      .n_choices = count_choices (part, i),
    };
  descend (self, part, levels, work, wanted);
}

void
qf_branch_search_offer (QfBranchSearch *self, const QfModularPart *part, const guint8 *member)
{
  int weight = qf_residues_weigh (member, part->length);

  if (weight >= self->weight)
    return;

  memcpy (self->best, member, part->length);
  self->weight = weight;
  self->count = 0;
}

double
qf_branch_search_get_fraction (const QfBranchSearch *self, const QfModularPart *part)
{
  double fraction = 0;

  for (int row = part->depth - 1; row >= 0; row--)
    fraction = (fraction + self->path[row]) / count_choices (part, row);
  return fraction;
}
