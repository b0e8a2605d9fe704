#include "qf-part.h"

#include <string.h>

#include "qf-residues.h"

/* What a step costs besides its vectors, in bytes of arithmetic. */
#define WORK_PER_STEP 128

/* The rows and cells of a whole board. A row is named by the cell that it starts in. */
typedef struct
{
  int n_cells;
  const guint8 **rows;
  int *last_rows; /* for each cell, the last row that changes it, or −1 */
  int *links;     /* for each row, an earlier one of its part, or itself if it is the first */
} Whole;

static int
find_first_row (const Whole *whole, int row)
{
  while (whole->links[row] != row)
    row = whole->links[row] = whole->links[whole->links[row]];
  return row;
}

static void
link_row (Whole *whole, int row)
{
  for (int cell = row; cell < whole->n_cells; cell++)
    if (whole->rows[row][cell] != 0)
      {
        int own = find_first_row (whole, row);
        int other =
            whole->last_rows[cell] >= 0 ? find_first_row (whole, whole->last_rows[cell]) : own;

        whole->links[MAX (own, other)] = MIN (own, other);
        whole->last_rows[cell] = row;
      }
}

static QfPart *
part_new (const Whole *whole, int first_row, const guint8 *origin, int k)
{
  QfPart *self = g_new0 (QfPart, 1);
  int n_cells = whole->n_cells;

  self->k = k;
  self->cells = g_new (int, n_cells);
  self->ends = g_new (int, n_cells);
  self->pivots = g_new (int, n_cells);
  for (int row = first_row; row < n_cells; row++)
    if (whole->rows[row] != NULL && find_first_row (whole, row) == first_row)
      {
        self->pivots[self->depth] = self->length;
        for (int cell = row; cell < n_cells; cell++)
          if (whole->last_rows[cell] == row)
            self->cells[self->length++] = cell;
        self->ends[self->depth++] = self->length;
      }

  self->origin = g_malloc (self->length);
  self->rows = g_malloc_n (self->depth, self->length);
  for (int i = 0; i < self->length; i++)
    {
      self->origin[i] = origin[self->cells[i]];
      for (int row = 0; row < self->depth; row++)
        self->rows[row * self->length + i] =
            whole->rows[self->cells[self->pivots[row]]][self->cells[i]];
    }
  return self;
}

static void
part_free (gpointer data)
{
  QfPart *self = data;

  g_free (self->cells);
  g_free (self->ends);
  g_free (self->pivots);
  g_free (self->origin);
  g_free (self->rows);
  g_free (self);
}

GPtrArray *
qf_parts_new (const QfHowell *quiet, int first, const guint8 *origin, int n_cells, int k)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (part_free);
  g_autofree const guint8 **rows = g_new0 (const guint8 *, n_cells);
  g_autofree int *last_rows = g_new0 (int, n_cells);
  g_autofree int *links = g_new0 (int, n_cells);
  Whole whole = { n_cells, rows, last_rows, links };

  for (int cell = 0; cell < n_cells; cell++)
    {
      const guint8 *row = qf_howell_get_row (quiet, first + cell);

      rows[cell] = row != NULL ? row + first : NULL;
      last_rows[cell] = -1;
      links[cell] = cell;
    }
  for (int row = 0; row < n_cells; row++)
    if (rows[row] != NULL)
      link_row (&whole, row);
  for (int row = 0; row < n_cells; row++)
    if (rows[row] != NULL && links[row] == row)
      g_ptr_array_add (parts, part_new (&whole, row, origin, k));
  return parts;
}

void
qf_descent_init (QfDescent *self, const QfPart *part, const QfDescent *earlier)
{
  *self = earlier != NULL ? *earlier : (QfDescent){ 0 };
  self->best = g_memdup2 (earlier != NULL ? earlier->best : part->origin, part->length);
  self->path = earlier != NULL ? g_memdup2 (earlier->path, part->depth) : g_malloc0 (part->depth);
  self->weight = qf_residues_weigh (self->best, part->length);
}

void
qf_descent_clear (QfDescent *self)
{
  g_clear_pointer (&self->best, g_free);
  g_clear_pointer (&self->path, g_free);
}

static int
count_choices (const QfPart *part, int row)
{
  return part->k / qf_part_get_row (part, row)[part->pivots[row]];
}

/* A level holds the sum of the rows chosen so far, from its own pivot on. */
typedef struct
{
  guint8 *sum;
  const guint8 *row;
  int length;
  int n_settled;
  int n_choices;
  int weight_before; /* of the cells that the levels above have settled */
} Level;

/* Choice 0 gives the pivot's cell its least value, and each next one a larger. */
static void
enter_level (Level *level, const guint8 *above, int choice, int k)
{
  int times = qf_residue_count_to_least (above[0], level->row[0], k) + choice;

  memcpy (level->sum, above, level->length);
  qf_residues_add (level->sum, level->row, times % k, level->length, k);
}

static void
note_member (QfDescent *self, const QfPart *part, const Level *levels, int weight, guint64 wanted)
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
descend (QfDescent *self, const QfPart *part, Level *levels, gint64 work, guint64 wanted)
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

      /* A lighter member may have cut off the path that was being taken up again. */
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
qf_descent_advance (QfDescent *self, const QfPart *part, gint64 work, guint64 wanted)
{
  g_autofree guint8 *sums = g_malloc_n (part->depth, part->length);
  g_autofree Level *levels = g_new0 (Level, part->depth);

  for (int i = 0; i < part->depth; i++)
    levels[i] = (Level){
      .sum = sums + (gsize) i * part->length,
      .row = qf_part_get_row (part, i) + part->pivots[i],
      .length = part->length - part->pivots[i],
      .n_settled = part->ends[i] - part->pivots[i],
      .n_choices = count_choices (part, i),
    };
  descend (self, part, levels, work, wanted);
}

void
qf_descent_offer (QfDescent *self, const QfPart *part, const guint8 *member)
{
  int weight = qf_residues_weigh (member, part->length);

  if (weight >= self->weight)
    return;

  memcpy (self->best, member, part->length);
  self->weight = weight;
  self->count = 0;
}

double
qf_descent_get_fraction (const QfDescent *self, const QfPart *part)
{
  double fraction = 0;

  for (int row = part->depth - 1; row >= 0; row--)
    fraction = (fraction + self->path[row]) / count_choices (part, row);
  return fraction;
}
