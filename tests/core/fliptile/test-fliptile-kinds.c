#include "qf-error.h"
#include "qf-fliptile-model.h"

static QfGrid *
generate (const char *kind, const QfProblem *blank, guint32 seed, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  return qf_puzzle_find_generator (&qf_fliptile, kind)->generate (blank, rand, error);
}

static QfProblem *
make_blank (int rows, int columns)
{
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ rows, columns });

  return qf_problem_new (&qf_fliptile, cells, NULL, NULL);
}

static gboolean
is_solvable (GPtrArray *answers)
{
  return answers->len > 0;
}

static gboolean
is_impossible (GPtrArray *answers)
{
  return answers->len == 0;
}

static gboolean
is_tied (GPtrArray *answers)
{
  const QfGrid *best = qf_model_pick_best (answers);

  for (guint i = 0; i < answers->len; i++)
    if (answers->pdata[i] != best && qf_grid_count (answers->pdata[i]) == qf_grid_count (best))
      return TRUE;
  return FALSE;
}

static gboolean
has_longer_first (GPtrArray *answers)
{
  return answers->len > 0 && answers->pdata[0] != qf_model_pick_best (answers);
}

typedef struct
{
  const char *name;
  gboolean (*holds) (GPtrArray *answers);
} Property;

static void
test_property (gconstpointer data)
{
  const Property *property = data;
  int n_made = 0;

  for (int i = 0; n_made < 60; i++)
    {
      QfSize size = i % 2 == 0 ? qf_model_random_size (3, 3) : qf_model_random_size (2, 5);
      g_autoptr (QfProblem) blank =
          i % 3 == 0 ? make_blank (size.rows, size.columns) : qf_model_random_problem (size);
      g_autoptr (GError) error = NULL;
      g_autoptr (QfGrid) cells = generate (property->name, blank, g_test_rand_int (), &error);
      g_autoptr (QfProblem) problem = NULL;
      g_autoptr (GPtrArray) answers = NULL;

      g_assert_cmpint (i, <, 2000);
      if (cells == NULL)
        {
          g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
          continue;
        }

      problem = qf_problem_with_cells (blank, cells);
      answers = qf_model_list_answers (problem);
      g_assert_true (qf_grid_equal (problem->cells, cells));
      g_assert_true (property->holds (answers));
      n_made++;
    }
}

static void
test_densities (void)
{
  static const struct
  {
    const char *name;
    int least, most;
  } kinds[] = { { "blank", 0, 0 },
                { "sparse", 800, 1200 },
                { "random", 4700, 5300 },
                { "dense", 8800, 9200 },
                { "full", 10000, 10000 } };
  g_autoptr (QfProblem) blank = make_blank (100, 100);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (QfGrid) cells = generate (kinds[i].name, blank, 1, NULL);

      g_assert_cmpint (qf_grid_count (cells), >=, kinds[i].least);
      g_assert_cmpint (qf_grid_count (cells), <=, kinds[i].most);
    }
}

/* These sides are the contest's squares that have more than one answer. */
static void
test_same_for_a_seed (void)
{
  static const int sides[] = { 4, 5, 9, 11, 14 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    for (const QfGenerator *kind = qf_fliptile.kinds; kind->name != NULL; kind++)
      {
        g_autoptr (QfProblem) blank = make_blank (sides[i], sides[i]);
        guint32 seed = g_test_rand_int ();
        g_autoptr (QfGrid) first = generate (kind->name, blank, seed, NULL);
        g_autoptr (QfGrid) second = generate (kind->name, blank, seed, NULL);

        g_assert_nonnull (first);
        g_assert_true (qf_grid_equal (first, second));
      }
}

/* People quote seeds to one another, so a seed must keep its board in every release. */
static void
test_seeds_keep_their_boards (void)
{
  g_autoptr (QfProblem) blank = make_blank (9, 9);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (const QfGenerator *kind = qf_fliptile.kinds; kind->name != NULL; kind++)
    {
      g_autoptr (QfGrid) board = generate (kind->name, blank, 1, NULL);
      g_autofree char *text = qf_test_spell (board);

      g_checksum_update (checksum, (const guchar *) text, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, "5955956766130a19e3341ba8eac750a9");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *name;
    int rows, columns;
    const char *words;
  } refusals[] = {
    { "impossible", 15, 15, "can be solved" },
    { "tied", 3, 3, "exactly one answer" },
    { "longer-first", 1, 2, "was found" },
    { "tied", 79, 79, "too many answers" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (QfProblem) blank = make_blank (refusals[i].rows, refusals[i].columns);
      g_autoptr (GError) error = NULL;

      g_assert_null (generate (refusals[i].name, blank, 1, &error));
      g_assert_error (error, QF_ERROR, QF_ERROR_USAGE);
      qf_assert_says (error->message, refusals[i].words);
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "solvable", is_solvable },          { "few-flips", is_solvable },
    { "impossible", is_impossible },      { "tied", is_tied },
    { "longer-first", has_longer_first },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    {
      g_autofree char *path = g_strconcat ("/fliptile/kinds/", properties[i].name, NULL);

      g_test_add_data_func (path, &properties[i], test_property);
    }
  g_test_add_func ("/fliptile/kinds/densities", test_densities);
  g_test_add_func ("/fliptile/kinds/same-for-a-seed", test_same_for_a_seed);
  g_test_add_func ("/fliptile/kinds/seeds-keep-their-boards", test_seeds_keep_their_boards);
  g_test_add_func ("/fliptile/kinds/refusals", test_refusals);
  return g_test_run ();
}
