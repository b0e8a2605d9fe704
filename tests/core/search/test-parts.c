/* The search on cosets of several parts, against a walk through every member. */

#include "qf-parts.h"
#include "qf-search.h"
#include "qf-test-coset.h"

/* The first places are the pivots. Vector i and place i go to the same one of @n_groups at random,
 * so the groups are interleaved. */
static QfTestCoset
make_groups (gsize length, int dimension, int n_groups, double density)
{
  QfTestCoset self = qf_test_coset_make (length, dimension);
  g_autofree int *groups = g_new0 (int, length);

  for (gsize place = 0; place < length; place++)
    groups[place] = g_test_rand_int_range (0, n_groups);

  qf_test_add_noise (self.origin, dimension, length, 0.5);
  for (int i = 0; i < dimension; i++)
    {
      qf_bits_toggle (qf_matrix_row (self.basis, i), i);
      for (gsize place = dimension; place < length; place++)
        if (groups[place] == groups[i])
          qf_test_add_noise (qf_matrix_row (self.basis, i), place, place + 1, density);
    }
  return self;
}

static void
check_search (const QfTestCoset *self)
{
  g_autoptr (QfSearch) search = qf_search_run (&self->coset, NULL, NULL, NULL, NULL);
  const QfSearchResult *outcome = qf_search_get_outcome (search);
  const gsize n_bytes = self->basis->row_words * sizeof (guint64);
  QfCount count;

  g_assert_true (outcome->proven);
  g_assert_cmpint (outcome->weight, ==, self->least_weight);
  g_assert_cmpint (outcome->lower_bound, ==, self->least_weight);
  g_assert_true (qf_search_count_lightest (search, &count));
  g_assert_cmpuint (qf_count_saturate (count), ==, self->lightest->len);

  for (guint n = 0; n < self->lightest->len; n += 1 + n / 16)
    {
      g_autofree guint64 *found = qf_search_dup_nth_lightest (search, &self->coset, n, NULL, NULL);
      g_autofree guint64 *right =
          qf_coset_dup_member (&self->coset, &g_array_index (self->lightest, guint64, n));

      g_assert_cmpmem (found, n_bytes, right, n_bytes);
      if (n == 0)
        g_assert_cmpmem (outcome->member, n_bytes, right, n_bytes);
    }
}

static void
test_against_walk (void)
{
  int n_tied_in_parts = 0;

  for (int i = 0; i < 400; i++)
    {
      g_auto (QfTestCoset) self =
          make_groups (g_test_rand_int_range (15, 80), g_test_rand_int_range (0, 15),
                       g_test_rand_int_range (1, 8), g_test_rand_double_range (0.1, 1));
      g_autoptr (GPtrArray) parts = qf_parts_find (&self.coset);

      qf_test_coset_walk (&self);
      check_search (&self);
      n_tied_in_parts += parts->len > 1 && self.lightest->len > 3;
    }
  g_assert_cmpint (n_tied_in_parts, >, 20);
}

/* Vectors 0 and 1 are joined only by the later vector 3. */
static void
test_joined_by_a_later_vector (void)
{
  static const guint64 vectors[] = { 0x11, 0x22, 0x44, 0x38 };
  g_auto (QfTestCoset) self = qf_test_coset_make (8, G_N_ELEMENTS (vectors));
  g_autoptr (GPtrArray) parts = NULL;

  memcpy (self.basis->words, vectors, sizeof vectors);
  parts = qf_parts_find (&self.coset);
  g_assert_cmpuint (parts->len, ==, 2);
  g_assert_cmpint (((QfCosetPart *) parts->pdata[0])->coset.dimension, ==, 3);
  g_assert_cmpuint (((QfCosetPart *) parts->pdata[0])->coset.length, ==, 5);
  g_assert_cmpuint (((QfCosetPart *) parts->pdata[1])->coset.length, ==, 2);
}

#define ENDLESS_DIMENSION 100
#define LAST_PART_START 1024

static void
stop_once_last_part_is_solved (const QfSearchResult *outcome, gpointer control)
{
  if (outcome->member[LAST_PART_START / 64] == 1)
    qf_control_stop (control);
}

/* The first part can never be proven, so without turns the second would wait for ever. */
static void
test_parts_take_turns (void)
{
  g_auto (QfTestCoset) self = qf_test_coset_make (LAST_PART_START + 3, ENDLESS_DIMENSION + 1);
  g_autoptr (QfControl) control = qf_control_new (&(QfJobLimits){ .n_threads = 1 }, NULL);
  g_autoptr (QfSearch) search = NULL;

  qf_test_add_noise (self.origin, ENDLESS_DIMENSION, LAST_PART_START, 0.5);
  for (int i = 0; i < ENDLESS_DIMENSION; i++)
    {
      qf_bits_toggle (qf_matrix_row (self.basis, i), i);
      qf_test_add_noise (qf_matrix_row (self.basis, i), ENDLESS_DIMENSION, LAST_PART_START, 0.5);
    }
  qf_matrix_row (self.basis, ENDLESS_DIMENSION)[LAST_PART_START / 64] = 7;
  self.origin[LAST_PART_START / 64] = 6;

  search = qf_search_run (&self.coset, NULL, control, stop_once_last_part_is_solved, control);
  g_assert_false (qf_search_get_outcome (search)->proven);
  g_assert_cmpuint (qf_search_get_outcome (search)->member[LAST_PART_START / 64], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/parts/against-walk", test_against_walk);
  g_test_add_func ("/search/parts/joined-by-a-later-vector", test_joined_by_a_later_vector);
  g_test_add_func ("/search/parts/take-turns", test_parts_take_turns);
  return g_test_run ();
}
