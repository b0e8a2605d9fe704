/* The split on made-up cosets, against a walk through every member. They are more lopsided and have
 * more ties than those of boards, which the solver's tests cover. */

#include <math.h>

#include "qf-search.h"
#include "qf-split.h"
#include "qf-test-coset.h"

static int
class_of (gconstpointer layout, gsize place)
{
  return (int) (place % QF_N_CLASSES);
}

/* Gives the class @n_words random words, and each basis vector a random sum of them. */
static void
fill_class (QfTestCoset *self, int number, int n_words, double density)
{
  for (int i = 0; i < n_words; i++)
    {
      g_autofree guint64 *word = qf_bits_new (self->coset.length);

      for (gsize place = number; place < self->coset.length; place += QF_N_CLASSES)
        qf_test_add_noise (word, place, place + 1, density);
      for (int j = 0; j < self->coset.dimension; j++)
        if (g_test_rand_bit ())
          qf_bits_add (qf_matrix_row (self->basis, j), word, self->basis->row_words);
    }
}

static QfTestCoset
make_coset (gsize length, int dimension, double density)
{
  QfTestCoset self = qf_test_coset_make (length, dimension);

  for (int number = 0; number < QF_N_CLASSES; number++)
    {
      double noise = g_test_rand_int_range (0, 4) == 0 ? g_test_rand_double_range (0, 0.5) : 0.5;

      fill_class (&self, number, dimension / 2 + g_test_rand_int_range (0, 4), density);
      for (gsize place = number; place < length; place += QF_N_CLASSES)
        qf_test_add_noise (self.origin, place, place + 1, noise);
    }
  self.coset.class_of = class_of;
  qf_test_coset_walk (&self);
  return self;
}

/* Returns FALSE if the split does not suit. One that gives up must still have an honest bound. */
static gboolean
check_split (const QfTestCoset *self, double rival_work)
{
  g_autoptr (QfBestSet) best_set = qf_test_best_set_new (&self->coset);
  g_autoptr (QfSplit) split = qf_split_new (&self->coset, NULL);
  QfSearchContext context = qf_test_context (&self->coset, best_set, NULL);

  if (split == NULL)
    return FALSE;

  if (qf_split_run (split, &context, rival_work))
    qf_assert_best_set_is_complete (self, best_set);
  else
    {
      g_assert_true (isfinite (rival_work));
      g_assert_true (isinf (qf_split_get_effort (split).left));
      g_assert_cmpint (qf_split_get_bound (split), <=, qf_best_set_get_weight (best_set));
      if (qf_split_get_bound (split) > self->least_weight)
        g_assert_cmpint (qf_best_set_get_weight (best_set), ==, self->least_weight);
    }
  return TRUE;
}

typedef struct
{
  const char *path;
  int n_cases;
  int dimensions[2], lengths[2]; /* each from the first to before the second */
  double density;
} Family;

static const Family families[] = {
  { "/search/split/whole-lists", 300, { 1, 13 }, { 40, 300 }, 0.5 },
  { "/search/split/short-lists", 30, { 17, 20 }, { 200, 500 }, 0.5 },
  { "/search/split/many-ties", 30, { 16, 20 }, { 100, 200 }, 0.05 },
  { "/search/split/deeper-than-a-sieve", 6, { 8, 12 }, { 140000, 150000 }, 0.5 },
};

static void
test_family (gconstpointer data)
{
  const Family *family = data;

  for (int n_checked = 0; n_checked < family->n_cases;)
    {
      g_auto (QfTestCoset) self = make_coset (
          g_test_rand_int_range (family->lengths[0], family->lengths[1]),
          g_test_rand_int_range (family->dimensions[0], family->dimensions[1]), family->density);

      n_checked += check_split (&self, INFINITY);
      check_split (&self, exp10 (g_test_rand_double_range (-6, -4)));
    }
}

static void
test_needs_classes_that_settle_a_member (void)
{
  g_auto (QfTestCoset) self = qf_test_coset_make (200, 12);

  for (int number = 0; number < QF_N_CLASSES; number++)
    fill_class (&self, number, 3, 0.5);
  g_assert_null (qf_split_new (&self.coset, NULL));
  self.coset.class_of = class_of;
  g_assert_null (qf_split_new (&self.coset, NULL));
}

#define TWIN_WORDS 2

/* The second half of each vector repeats the first, and the origin is black on just one half, so
 * all members would tie. But there are also @n_telling places at the end, with no twin. */
static QfTestCoset
make_tied_coset (int dimension, int n_telling)
{
  const gsize twin_length = (gsize) TWIN_WORDS * 64;
  QfTestCoset self = qf_test_coset_make (2 * twin_length + 64, dimension);
  const guint64 telling = ((guint64) 1 << n_telling) - 1;

  for (int number = 0; number < QF_N_CLASSES; number++)
    fill_class (&self, number, dimension / 2, 0.5);
  for (int i = 0; i < dimension; i++)
    {
      guint64 *vector = qf_matrix_row (self.basis, i);

      memcpy (vector + TWIN_WORDS, vector, TWIN_WORDS * sizeof (guint64));
      vector[self.basis->row_words - 1] &= telling;
    }
  qf_test_add_noise (self.origin, 0, twin_length, 1);
  return self;
}

static guint64
count_lightest (const QfCoset *coset)
{
  g_autoptr (QfSearch) search = qf_search_run (coset, NULL, NULL, NULL, NULL);
  QfCount count;

  g_assert_true (qf_search_count_lightest (search, &count));
  return qf_count_saturate (count);
}

/* With no telling place the split gives up. With 15 it finds more ties than a best set holds. */
static void
test_sweep_counts_what_the_split_cannot (void)
{
  for (int n_telling = 0; n_telling <= 15; n_telling += 15)
    {
      g_auto (QfTestCoset) self = make_tied_coset (28, n_telling);
      guint64 swept = count_lightest (&self.coset);

      g_assert_cmpuint (swept, >, QF_BEST_SET_MAX_TIES);
      self.coset.class_of = class_of;
      g_assert_cmpuint (count_lightest (&self.coset), ==, swept);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    g_test_add_data_func (families[i].path, &families[i], test_family);
  g_test_add_func ("/search/split/needs-classes-that-settle-a-member",
                   test_needs_classes_that_settle_a_member);
  g_test_add_func ("/search/split/sweep-counts-what-it-cannot",
                   test_sweep_counts_what_the_split_cannot);
  return g_test_run ();
}
