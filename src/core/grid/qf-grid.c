#include "qf-grid.h"

#include <string.h>

#include "qf-bits.h"

typedef struct
{
  gatomicrefcount ref_count;
  guint64 words[];
} Band;

struct _QfGrid
{
  QfSize size;
  int row_words;
  int n_bands;
  QfGrid *above; /* the next plane of values, or NULL; never shared, so writable whenever this grid
                    is */
  Band *bands[];
};

static gsize
words_in_band (const QfGrid *self, int band)
{
  return (gsize) self->row_words *
         MIN (QF_GRID_BAND_ROWS, self->size.rows - band * QF_GRID_BAND_ROWS);
}

/* Every band is allocated as large as the first, so that all blank bands can share one block. */
static gsize
band_bytes (const QfGrid *self)
{
  return sizeof (Band) + words_in_band (self, 0) * sizeof (guint64);
}

static Band *
band_new (const QfGrid *self)
{
  Band *band = g_malloc0 (band_bytes (self));

  g_atomic_ref_count_init (&band->ref_count);
  return band;
}

static Band *
band_ref (Band *band)
{
  g_atomic_ref_count_inc (&band->ref_count);
  return band;
}

static void
band_unref (Band *band)
{
  if (g_atomic_ref_count_dec (&band->ref_count))
    g_free (band);
}

static QfGrid *
grid_new_without_bands (QfSize size)
{
  int n_bands = (size.rows + QF_GRID_BAND_ROWS - 1) / QF_GRID_BAND_ROWS;
  QfGrid *self = g_atomic_rc_box_alloc (sizeof (QfGrid) + n_bands * sizeof (Band *));

  self->size = size;
  self->row_words = (size.columns + 63) / 64;
  self->n_bands = n_bands;
  self->above = NULL;
  return self;
}

QfGrid *
qf_grid_new (QfSize size)
{
  QfGrid *self;

  g_assert (size.rows >= 1 && size.rows <= QF_GRID_MAX_SIDE);
  g_assert (size.columns >= 1 && size.columns <= QF_GRID_MAX_SIDE);

  self = grid_new_without_bands (size);
  self->bands[0] = band_new (self);
  for (int i = 1; i < self->n_bands; i++)
    self->bands[i] = band_ref (self->bands[0]);
  return self;
}

QfGrid *
qf_grid_copy (const QfGrid *self)
{
  QfGrid *copy = grid_new_without_bands (self->size);

  for (int i = 0; i < copy->n_bands; i++)
    copy->bands[i] = band_ref (self->bands[i]);
  if (self->above != NULL)
    copy->above = qf_grid_copy (self->above);
  return copy;
}

QfGrid *
qf_grid_ref (const QfGrid *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((QfGrid *) self) : NULL;
}

static void
grid_clear (gpointer data)
{
  QfGrid *self = data;

  for (int i = 0; i < self->n_bands; i++)
    band_unref (self->bands[i]);
  qf_grid_unref (self->above);
}

void
qf_grid_unref (QfGrid *self)
{
  if (self != NULL)
    g_atomic_rc_box_release_full (self, grid_clear);
}

QfSize
qf_grid_get_size (const QfGrid *self)
{
  return self->size;
}

int
qf_grid_get_row_words (const QfGrid *self)
{
  return self->row_words;
}

guint64
qf_grid_get_tail_mask (const QfGrid *self)
{
  return qf_bits_tail_mask (self->size.columns);
}

const guint64 *
qf_grid_get_row (const QfGrid *self, int row)
{
  return self->bands[row / QF_GRID_BAND_ROWS]->words + row % QF_GRID_BAND_ROWS * self->row_words;
}

gboolean
qf_grid_get (const QfGrid *self, QfCell cell)
{
  return qf_grid_get_row (self, cell.row)[cell.column / 64] >> (cell.column % 64) & 1;
}

guint64 *
qf_grid_edit_row (QfGrid *self, int row)
{
  Band **band = &self->bands[row / QF_GRID_BAND_ROWS];

  if (!g_atomic_ref_count_compare (&(*band)->ref_count, 1))
    {
      Band *own = g_malloc (band_bytes (self));

      g_atomic_ref_count_init (&own->ref_count);
      memcpy (own->words, (*band)->words, band_bytes (self) - sizeof (Band));
      band_unref (*band);
      *band = own;
    }
  return (guint64 *) qf_grid_get_row (self, row);
}

void
qf_grid_set (QfGrid *self, QfCell cell, gboolean on)
{
  if (qf_grid_get (self, cell) != !!on)
    qf_grid_toggle (self, cell);
  else if (self->above != NULL)
    qf_grid_set (self->above, cell, FALSE);
}

void
qf_grid_toggle (QfGrid *self, QfCell cell)
{
  qf_grid_edit_row (self, cell.row)[cell.column / 64] ^= (guint64) 1 << (cell.column % 64);
  if (self->above != NULL)
    qf_grid_set (self->above, cell, FALSE);
}

void
qf_grid_fill (QfGrid *self, QfRect rect, gboolean on)
{
  QfRect area = qf_rect_clip (rect, self->size);
  int last_column = area.column + area.columns - 1;
  int first = area.column / 64;
  int last = last_column / 64;
  guint64 ink = on ? G_MAXUINT64 : 0;

  if (qf_rect_is_empty (area))
    return;
  if (self->above != NULL)
    qf_grid_fill (self->above, area, FALSE);

  for (int row = area.row; row < area.row + area.rows; row++)
    {
      guint64 *words = qf_grid_edit_row (self, row);
      guint64 mask = G_MAXUINT64 << (area.column % 64);

      if (first < last)
        {
          words[first] ^= (words[first] ^ ink) & mask;
          for (int i = first + 1; i < last; i++)
            words[i] = ink;
          mask = G_MAXUINT64;
        }
      mask &= G_MAXUINT64 >> (63 - last_column % 64);
      words[last] ^= (words[last] ^ ink) & mask;
    }
}

gboolean
qf_grid_shares_band (const QfGrid *a, const QfGrid *b, int row)
{
  return a->bands[row / QF_GRID_BAND_ROWS] == b->bands[row / QF_GRID_BAND_ROWS];
}

gboolean
qf_grid_equal (const QfGrid *a, const QfGrid *b)
{
  if (a == NULL || b == NULL)
    return a == b;
  if (!qf_size_equal (a->size, b->size))
    return FALSE;

  for (int i = 0; i < a->n_bands; i++)
    {
      gsize length = words_in_band (a, i) * sizeof (guint64);

      if (a->bands[i] != b->bands[i] &&
          memcmp (a->bands[i]->words, b->bands[i]->words, length) != 0)
        return FALSE;
    }
  return qf_grid_equal (qf_grid_get_above (a), qf_grid_get_above (b));
}

gboolean
qf_grid_is_blank (const QfGrid *self)
{
  return !qf_grid_find_next (self, &(QfCell){ 0, -1 });
}

gint64
qf_grid_count (const QfGrid *self)
{
  gint64 total = 0;

  for (int i = 0; i < self->n_bands; i++)
    total += qf_bits_count (self->bands[i]->words, words_in_band (self, i));
  return total;
}

static inline guint64
apply_op (guint64 a, QfGridOp op, guint64 b)
{
  switch (op)
    {
    case QF_GRID_XOR:
      return a ^ b;
    case QF_GRID_AND:
      return a & b;
    case QF_GRID_OR:
      return a | b;
    case QF_GRID_AND_NOT:
    default:
      return a & ~b;
    }
}

QfGrid *
qf_grid_combine (const QfGrid *a, QfGridOp op, const QfGrid *b)
{
  QfGrid *result;

  g_assert (qf_size_equal (a->size, b->size));

  result = grid_new_without_bands (a->size);
  for (int i = 0; i < result->n_bands; i++)
    {
      const guint64 *left = a->bands[i]->words;
      const guint64 *right = b->bands[i]->words;
      gsize n_words = words_in_band (a, i);
      Band *band = band_new (result);

      for (gsize j = 0; j < n_words; j++)
        band->words[j] = apply_op (left[j], op, right[j]);
      result->bands[i] = band;
    }
  if (a->above != NULL && (op == QF_GRID_AND || op == QF_GRID_AND_NOT))
    result->above = qf_grid_combine (a->above, op, b);
  return result;
}

QfGrid *
qf_grid_invert (const QfGrid *self)
{
  QfGrid *result = qf_grid_copy (self);

  qf_grid_take_above (result, NULL);
  for (int row = 0; row < self->size.rows; row++)
    {
      guint64 *words = qf_grid_edit_row (result, row);

      for (int i = 0; i < self->row_words; i++)
        words[i] = ~words[i];
      words[self->row_words - 1] &= qf_grid_get_tail_mask (self);
    }
  return result;
}

gboolean
qf_grid_find_next (const QfGrid *self, QfCell *cell)
{
  int start = cell->column + 1;

  for (int row = cell->row; row < self->size.rows; row++, start = 0)
    {
      const guint64 *words = qf_grid_get_row (self, row);
      guint64 mask = G_MAXUINT64 << (start % 64);

      for (int i = start / 64; i < self->row_words; i++, mask = G_MAXUINT64)
        if (words[i] & mask)
          {
            *cell = (QfCell){ row, i * 64 + __builtin_ctzll (words[i] & mask) };
            return TRUE;
          }
    }
  return FALSE;
}

gboolean
qf_grid_find_previous (const QfGrid *self, QfCell *cell)
{
  int start = cell->column - 1;

  for (int row = cell->row; row >= 0; row--, start = self->size.columns - 1)
    {
      const guint64 *words = qf_grid_get_row (self, row);
      guint64 mask = G_MAXUINT64 >> (63 - MAX (start, 0) % 64);

      for (int i = start / 64; start >= 0 && i >= 0; i--, mask = G_MAXUINT64)
        if (words[i] & mask)
          {
            *cell = (QfCell){ row, i * 64 + 63 - __builtin_clzll (words[i] & mask) };
            return TRUE;
          }
    }
  return FALSE;
}

QfRect
qf_grid_find_bounds (const QfGrid *self)
{
  g_autoptr (QfGrid) columns = qf_grid_new ((QfSize){ 1, self->size.columns });
  guint64 *any_row = qf_grid_edit_row (columns, 0);
  int n_words = qf_grid_get_row_words (self);
  QfCell top = { 0, -1 }, bottom = { self->size.rows - 1, self->size.columns };
  QfCell left = { 0, -1 }, right = { 0, self->size.columns };

  if (!qf_grid_find_next (self, &top))
    return (QfRect){ 0 };

  qf_grid_find_previous (self, &bottom);
  for (int row = top.row; row <= bottom.row; row++)
    for (int i = 0; i < n_words; i++)
      any_row[i] |= qf_grid_get_row (self, row)[i];
  qf_grid_find_next (columns, &left);
  qf_grid_find_previous (columns, &right);
  return qf_rect_spanning ((QfCell){ top.row, left.column }, (QfCell){ bottom.row, right.column });
}

int
qf_grid_get_value (const QfGrid *self, QfCell cell)
{
  int value = 0;

  for (; self != NULL && qf_grid_get (self, cell); self = self->above)
    value++;
  return value;
}

void
qf_grid_set_value (QfGrid *self, QfCell cell, int value)
{
  qf_grid_fill_value (self, (QfRect){ cell.row, cell.column, 1, 1 }, value);
}

void
qf_grid_fill_value (QfGrid *self, QfRect rect, int value)
{
  qf_grid_fill (self, rect, value > 0);
  for (; value > 1; value--, self = self->above)
    {
      if (self->above == NULL)
        self->above = qf_grid_new (self->size);
      qf_grid_fill (self->above, rect, TRUE);
    }
}

int
qf_grid_find_highest (const QfGrid *self)
{
  int value = 0;

  for (; self != NULL && !qf_grid_is_blank (self); self = self->above)
    value++;
  return value;
}

gint64
qf_grid_sum (const QfGrid *self)
{
  gint64 sum = 0;

  for (; self != NULL; self = self->above)
    sum += qf_grid_count (self);
  return sum;
}

const QfGrid *
qf_grid_get_above (const QfGrid *self)
{
  return self->above != NULL && !qf_grid_is_blank (self->above) ? self->above : NULL;
}

void
qf_grid_take_above (QfGrid *self, QfGrid *above)
{
  qf_grid_unref (self->above);
  self->above = above;
}

QfGrid *
qf_grid_clamp (const QfGrid *self, int highest)
{
  QfGrid *result;
  QfGrid *top;

  if (self->above == NULL)
    return qf_grid_ref (self);

  result = top = qf_grid_copy (self);
  for (; highest > 1 && top->above != NULL; highest--)
    top = top->above;
  qf_grid_take_above (top, NULL);
  return result;
}
