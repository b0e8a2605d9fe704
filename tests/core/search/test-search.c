/* The sweep and the decoder on random cosets, against a walk through every member. */

#include <math.h>

#include "qf-cpu.h"
#include "qf-decoder.h"
#include "qf-prover.h"
#include "qf-sweep.h"
#include "qf-test-coset.h"

typedef struct
{
  const char *path;
  gsize length;
  int dimension;
  double basis_density; /* a sparse basis makes ties */
  double noise;         /* the density of a member that is planted */
} Shape;

static const Shape shapes[] = {
  { "one-dimension", 70, 1, 0.5, 0.5 },
  { "within-a-vector", 30, 3, 0.5, 0.5 },
  { "no-spare-places", 9, 9, 0.5, 0.5 },
  { "short-parts", 100, 9, 0.2, 0.5 },
  { "one-block", 200, 16, 0.5, 0.5 },
  { "planted", 640, 18, 0.5, 0.05 },
  { "many-ties", 90, 20, 0.02, 0.5 },
  { "many-tasks", 128, 22, 0.5, 0.5 },
  { "widest-narrow-fields", 16383, 15, 0.5, 0 },
  { "wide-fields", 40000, 16, 0.5, 0.01 },
  { "heavy-terms", 140000, 2, 0.5, 0.0002 },
};

/* The first places are the pivots. */
static QfTestCoset
case_make (const Shape *shape)
{
  QfTestCoset self = qf_test_coset_make (shape->length, shape->dimension);

  qf_test_add_noise (self.origin, 0, shape->length, shape->noise);
  qf_bits_toggle (self.origin, 0);
  for (int i = 0; i < shape->dimension; i++)
    {
      guint64 *vector = qf_matrix_row (self.basis, i);

      qf_bits_toggle (vector, i);
      qf_test_add_noise (vector, shape->dimension, shape->length, shape->basis_density);
      if (qf_bits_get (self.origin, i))
        qf_bits_add (self.origin, vector, self.basis->row_words);
    }
  qf_test_coset_walk (&self);
  return self;
}

static void
check_sweep (const QfTestCoset *self, QfControl *control)
{
  g_autoptr (QfBestSet) best_set = qf_test_best_set_new (&self->coset);
  g_autoptr (QfSweep) sweep = qf_sweep_new (&self->coset);
  g_autofree guint64 *first = NULL;
  QfSearchContext context = qf_test_context (&self->coset, best_set, control);
  guint n_lightest = self->lightest->len;

  g_assert_true (qf_sweep_run (sweep, &context));
  first = qf_best_set_dup_choice (best_set, 0);
  g_assert_cmpint (qf_best_set_get_weight (best_set), ==, self->least_weight);
  g_assert_cmpuint (*first, ==, g_array_index (self->lightest, guint64, 0));
  g_assert_cmpuint (qf_sweep_count (sweep, self->least_weight), ==, n_lightest);

  for (guint left = n_lightest; left > 0; left -= MAX (left / 2, 1))
    {
      g_autofree guint64 *choice =
          qf_sweep_dup_nth_choice (sweep, &self->coset, self->least_weight, left - 1, NULL, NULL);

      g_assert_cmpuint (*choice, ==, g_array_index (self->lightest, guint64, left - 1));
    }
}

static void
check_decoder (const QfTestCoset *self, QfControl *control)
{
  g_autoptr (QfBestSet) best_set = qf_test_best_set_new (&self->coset);
  g_autoptr (QfDecoder) decoder = qf_decoder_new ();
  QfSearchContext context = qf_test_context (&self->coset, best_set, control);

  g_assert_true (qf_decoder_run (decoder, &context, INFINITY));
  qf_assert_best_set_is_complete (self, best_set);
}

static void
test_every_path (gconstpointer data)
{
  static const int thread_counts[] = { 1, 2, 5 };
  g_auto (QfTestCoset) self = case_make (data);

  for (QfCpuLevel level = QF_CPU_BASELINE; level <= QF_CPU_AVX512 && qf_cpu_cap_level (level);
       level++)
    for (gsize i = 0; i < G_N_ELEMENTS (thread_counts); i++)
      {
        QfJobLimits limits = { .n_threads = thread_counts[i] };
        g_autoptr (QfControl) control = qf_control_new (&limits, NULL);

        check_sweep (&self, control);
        check_decoder (&self, control);
      }
}

/* Wherever decoding gives up, either it has seen the lightest or its bound is no higher. */
static void
test_bound_is_honest (void)
{
  int n_unproven = 0;

  for (int i = 0; i < 200; i++)
    {
      Shape shape = { NULL, g_test_rand_int_range (12, 200), g_test_rand_int_range (1, 13),
                      g_test_rand_double_range (0.02, 0.5), g_test_rand_double_range (0, 0.5) };
      g_auto (QfTestCoset) self = case_make (&shape);
      g_autoptr (QfBestSet) best_set = qf_test_best_set_new (&self.coset);
      g_autoptr (QfDecoder) decoder = qf_decoder_new ();
      QfSearchContext context = qf_test_context (&self.coset, best_set, NULL);

      for (int doublings = 0; !qf_decoder_run (decoder, &context, ldexp (1e-9, doublings));
           doublings++)
        {
          g_assert_cmpint (qf_decoder_get_bound (decoder), <=, self.least_weight);
          n_unproven++;
        }
      qf_assert_best_set_is_complete (&self, best_set);
      check_decoder (&self, NULL);
      check_sweep (&self, NULL);
    }
  g_assert_cmpint (n_unproven, >, 0);
}

static void
test_best_set_overflows (void)
{
  g_autoptr (QfBestSet) best_set = qf_best_set_new (64, 9);
  g_autofree guint64 *first = NULL;
  guint64 count;

  for (guint64 choice = 1; choice <= QF_BEST_SET_MAX_TIES + 1; choice++)
    {
      g_assert_true (qf_best_set_count (best_set, &count));
      qf_best_set_offer (best_set, &choice, 5);
      qf_best_set_offer (best_set, &choice, 5);
    }
  g_assert_false (qf_best_set_count (best_set, &count));

  /* Of these, it is the one that starts with the most zeros. */
  first = qf_best_set_dup_choice (best_set, 0);
  g_assert_cmpuint (*first, ==, QF_BEST_SET_MAX_TIES);

  qf_best_set_offer (best_set, first, 4);
  g_assert_true (qf_best_set_count (best_set, &count));
  g_assert_cmpuint (count, ==, 1);
}

/* The lightest members have a one in each of five groups of six places. */
static QfTestCoset
make_many_ties (void)
{
  QfTestCoset self = qf_test_coset_make (30, 25);

  for (int i = 0; i < 25; i++)
    {
      qf_bits_toggle (qf_matrix_row (self.basis, i), i);
      qf_bits_toggle (qf_matrix_row (self.basis, i), 25 + i / 5);
    }
  for (int group = 0; group < 5; group++)
    qf_bits_toggle (self.origin, 25 + group);
  return self;
}

static void
stop (gpointer control)
{
  qf_control_stop (control);
}

static void
test_proven_before_counted (void)
{
  g_auto (QfTestCoset) ties = make_many_ties ();
  QfProver *prover = qf_prover_new (&ties.coset, NULL);
  QfSearchContext context = qf_test_context (&ties.coset, NULL, NULL);
  guint64 count;

  /* Each run is stopped after a round of decoding, so the last has no time to count. */
  while (!qf_prover_is_proven (prover))
    {
      g_autoptr (QfControl) control = qf_control_new (NULL, NULL);

      qf_prover_run (prover, &(QfSearchContext){ &ties.coset, NULL, control, stop, control });
    }
  g_assert_false (qf_prover_is_done (prover));
  g_assert_false (qf_prover_count (prover, &count));

  qf_prover_run (prover, &context);
  g_assert_true (qf_prover_count (prover, &count));
  g_assert_cmpuint (count, ==, 7776);
  qf_prover_free (prover);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree char *path = g_strconcat ("/search/every-path/", shapes[i].path, NULL);

      g_test_add_data_func (path, &shapes[i], test_every_path);
    }
  g_test_add_func ("/search/bound-is-honest", test_bound_is_honest);
  g_test_add_func ("/search/record-overflows", test_best_set_overflows);
  g_test_add_func ("/search/proven-before-counted", test_proven_before_counted);
  return g_test_run ();
}
