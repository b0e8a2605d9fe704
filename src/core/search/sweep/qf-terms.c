#include "qf-terms.h"

#define FIRST_TABLE_BITS 6
#define WORDS_PER_POLL 4096

/* An open-addressing hash table of terms, in which a signature of 0 marks a free slot. GHashTable
 * is too slow for the 16 million bit positions of the largest coset. */
typedef struct
{
  QfWeightTerm *slots;
  int bits;
  gsize n_used;
} TermHashTable;

static QfWeightTerm *
find_slot (const TermHashTable *table, guint64 signature)
{
  const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  gsize i = signature * golden_ratio >> (64 - table->bits);

  while (table->slots[i].signature != signature && table->slots[i].signature != 0)
    i = (i + 1) & (((gsize) 1 << table->bits) - 1);
  return &table->slots[i];
}

static void
grow (TermHashTable *table)
{
  g_autofree QfWeightTerm *old_slots = table->slots;
  gsize n_old_slots = (gsize) 1 << table->bits;

  table->bits++;
  table->slots = g_new0 (QfWeightTerm, 2 * n_old_slots);
  for (gsize i = 0; i < n_old_slots; i++)
    if (old_slots[i].signature != 0)
      *find_slot (table, old_slots[i].signature) = old_slots[i];
}

static void
enter (TermHashTable *table, guint64 signature, int gain)
{
  QfWeightTerm *slot = find_slot (table, signature);

  slot->gain += gain;
  if (slot->signature != 0)
    return;

  slot->signature = signature;
  if (++table->n_used > (gsize) 1 << (table->bits - 1))
    grow (table);
}

static void
enter_word (TermHashTable *table, const QfMatrix *vectors, const guint64 *origin, gsize word)
{
  guint64 signatures[64] = { 0 };

  for (gsize i = 0; i < vectors->n_rows; i++)
    signatures[vectors->n_rows - 1 - i] = qf_matrix_row (vectors, i)[word];
  qf_bits_transpose (signatures);

  for (int i = 0; i < 64; i++)
    if (signatures[i] != 0)
      enter (table, signatures[i], 1 - 2 * qf_bits_get (origin + word, i));
}

GArray *
qf_terms_collect (const QfCoset *coset, QfControl *control)
{
  g_autofree QfMatrix *vectors = qf_coset_expand_basis (coset, coset->length, control);
  TermHashTable table = { .bits = FIRST_TABLE_BITS };
  GArray *terms;

  g_assert (coset->dimension <= QF_TERMS_MAX_DIMENSION);

  if (vectors == NULL)
    return NULL;

  table.slots = g_new0 (QfWeightTerm, 1 << FIRST_TABLE_BITS);
  for (gsize word = 0; word < vectors->row_words; word++)
    {
      if (word % WORDS_PER_POLL == 0 && qf_control_should_stop (control))
        {
          g_free (table.slots);
          return NULL;
        }
      enter_word (&table, vectors, coset->origin, word);
    }

  terms = g_array_sized_new (FALSE, FALSE, sizeof (QfWeightTerm), table.n_used);
  for (gsize i = 0; i < (gsize) 1 << table.bits; i++)
    if (table.slots[i].gain != 0)
      g_array_append_val (terms, table.slots[i]);
  g_free (table.slots);
  return terms;
}

guint64
qf_index_to_choice (guint64 index, int dimension)
{
  guint64 choice = 0;

  for (int i = 0; i < dimension; i++, index >>= 1)
    choice = choice << 1 | (index & 1);
  return choice;
}
