#include "qf-parts.h"

#define MAX_BASIS_BITS ((gsize) 1 << 26)

typedef struct
{
  QfCosetPart part;

  /* Both are NULL if this part is the entire coset. */
  const QfCoset *whole;
  GArray *places; /* guint32 */
  QfMatrix *basis;
  guint64 *origin;
} Part;

static void
part_free (gpointer data)
{
  Part *self = data;

  g_array_unref (self->part.vectors);
  g_clear_pointer (&self->places, g_array_unref);
  g_free (self->basis);
  g_free (self->origin);
  g_free (self);
}

static GArray *
list_ones (const guint64 *bits, gsize n_words)
{
  GArray *ones = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint n_listed = 0;

  g_array_set_size (ones, qf_bits_count (bits, n_words));
  for (gsize word = 0; word < n_words; word++)
    for (guint64 left = bits[word]; left != 0; left &= left - 1)
      g_array_index (ones, guint32, n_listed++) = word * 64 + __builtin_ctzll (left);
  return ones;
}

static Part *
part_new_whole (const QfCoset *coset)
{
  Part *self = g_new0 (Part, 1);

  self->part = (QfCosetPart){ *coset, g_array_new (FALSE, FALSE, sizeof (guint32)) };
  for (guint32 i = 0; i < (guint32) coset->dimension; i++)
    g_array_append_val (self->part.vectors, i);
  return self;
}

static int
part_class_of (gconstpointer part, gsize place)
{
  const Part *self = part;

  return self->whole->class_of (self->whole->layout, g_array_index (self->places, guint32, place));
}

/* Makes the part spanned by the @chosen rows of @vectors. @support has the positions where any of
 * them has a one. */
static Part *
part_new (const QfCoset *whole, const QfMatrix *vectors, const guint64 *chosen,
          const guint64 *support)
{
  GArray *numbers = list_ones (chosen, qf_bits_words (whole->dimension));
  Part *self = g_new0 (Part, 1);

  self->whole = whole;
  self->places = list_ones (support, vectors->row_words);
  self->basis = qf_matrix_new (numbers->len, self->places->len);
  self->origin = qf_bits_new (self->places->len);

  qf_places_gather (self->places, whole->origin, self->origin);
  for (guint i = 0; i < numbers->len; i++)
    qf_places_gather (self->places, qf_matrix_row (vectors, g_array_index (numbers, guint32, i)),
                      qf_matrix_row (self->basis, i));

  self->part.vectors = numbers;
  self->part.coset = (QfCoset){
    .length = self->places->len,
    .dimension = (int) numbers->len,
    .origin = self->origin,
    .add_chosen = qf_coset_add_rows,
    .basis = self->basis,
    .class_of = whole->class_of != NULL ? part_class_of : NULL,
    .layout = self,
  };
  return self;
}

static gboolean
have_common_one (const guint64 *a, const guint64 *b, gsize n_words)
{
  for (gsize i = 0; i < n_words; i++)
    if ((a[i] & b[i]) != 0)
      return TRUE;
  return FALSE;
}

/* Marks as @taken vector @first and every vector that is connected to it by shared bit positions.
 * Returns their number. */
static int
grow_group (const QfMatrix *vectors, gsize first, guint64 *taken, guint64 *group, guint64 *support)
{
  int size = 0;

  for (int last_size = -1; size > last_size;)
    {
      last_size = size;
      for (gsize i = first; i < vectors->n_rows; i++)
        {
          const guint64 *vector = qf_matrix_row (vectors, i);

          if (qf_bits_get (taken, i) ||
              (i > first && !have_common_one (vector, support, vectors->row_words)))
            continue;

          for (gsize word = 0; word < vectors->row_words; word++)
            support[word] |= vector[word];
          qf_bits_toggle (taken, i);
          qf_bits_toggle (group, i);
          size++;
        }
    }
  return size;
}

/* Adds a part for each independent group of basis vectors, or none if there is only one group. */
static void
add_groups (GPtrArray *parts, const QfCoset *coset)
{
  g_autofree QfMatrix *vectors = qf_coset_expand_basis (coset, coset->length, NULL);
  g_autofree guint64 *taken = qf_bits_new (coset->dimension);

  for (int i = 0; i < coset->dimension; i++)
    if (!qf_bits_get (taken, i))
      {
        g_autofree guint64 *group = qf_bits_new (coset->dimension);
        g_autofree guint64 *support = qf_bits_new (coset->length);

        if (grow_group (vectors, i, taken, group, support) < coset->dimension)
          g_ptr_array_add (parts, part_new (coset, vectors, group, support));
      }
}

GPtrArray *
qf_parts_find (const QfCoset *coset)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func (part_free);

  if (coset->dimension > 1 && coset->dimension * coset->length <= MAX_BASIS_BITS)
    add_groups (parts, coset);
  if (parts->len == 0)
    g_ptr_array_add (parts, part_new_whole (coset));
  return parts;
}

void
qf_part_add_choice (const QfCosetPart *self, const guint64 *choice, guint64 *whole_choice)
{
  for (guint i = 0; i < self->vectors->len; i++)
    if (qf_bits_get (choice, i))
      qf_bits_toggle (whole_choice, g_array_index (self->vectors, guint32, i));
}
