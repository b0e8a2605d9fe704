/* The split on made-up cosets, against a walk through every member. They are more lopsided and have
 * more ties than those of boards, which the solver's tests cover. */

#include <math.h>

#include "qf-split.h"
#include "qf-test-coset.h"

static int
class_of (gconstpointer layout, gsize place)
{
  return (int) (place % QF_N_CLASSES);
}

/* Gives the class @n_words random words, and each basis vector a random sum of them. */
static void
fill_class (QfTestCoset *self, int class, int n_words, double density)
{
  for (int i = 0; i < n_words; i++)
    {
      g_autofree guint64 *word = qf_bits_new (self->coset.length);

      for (gsize place = class; place < self->coset.length; place += QF_N_CLASSES)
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

  for (int class = 0; class < QF_N_CLASSES; class ++)
    {
      double noise = g_test_rand_int_range (0, 4) == 0 ? g_test_rand_double_range (0, 0.5) : 0.5;

      fill_class (&self, class, dimension / 2 + g_test_rand_int_range (0, 4), density);
      for (gsize place = class; place < length; place += QF_N_CLASSES)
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
  g_autoptr (QfRecord) record = qf_test_record_new (&self->coset);
  g_autoptr (QfSplit) split = qf_split_new (&self->coset, NULL);
  QfSearchContext context = qf_test_context (&self->coset, record, NULL);

  if (split == NULL)
    return FALSE;

  if (qf_split_run (split, &context, rival_work))
    qf_assert_record_is_complete (self, record);
  else
    {
      g_assert_true (isfinite (rival_work));
      g_assert_true (isinf (qf_split_get_effort (split).left));
      g_assert_cmpint (qf_split_get_bound (split), <=, qf_record_get_weight (record));
      if (qf_split_get_bound (split) > self->least_weight)
        g_assert_cmpint (qf_record_get_weight (record), ==, self->least_weight);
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

  for (int class = 0; class < QF_N_CLASSES; class ++)
    fill_class (&self, class, 3, 0.5);
  g_assert_null (qf_split_new (&self.coset, NULL));
  self.coset.class_of = class_of;
  g_assert_null (qf_split_new (&self.coset, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    g_test_add_data_func (families[i].path, &families[i], test_family);
  g_test_add_func ("/search/split/needs-classes-that-settle-a-member",
                   test_needs_classes_that_settle_a_member);
  return g_test_run ();
}
