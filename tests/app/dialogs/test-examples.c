#include <gtk/gtk.h>

#include "qf-read.h"
#include "qf-test.h"

#define PREFIX "/io/github/quadflip/Quadflip/"

static const struct
{
  const char *name;
  const QfPuzzle *puzzle;
  const char *headline;
} examples[] = {
  { "cat.in", &qf_slikar, "41 pixels differ" },
  { "sailboat.in", &qf_slikar, "941 pixels differ" },
  { "planet.in", &qf_slikar, "25025 pixels differ" },
  { "paintable.in", &qf_slikar, "0 pixels differ" },
  { "slikar-sample-1.in", &qf_slikar, "1 pixel differs" },
  { "slikar-sample-2.in", &qf_slikar, "6 pixels differ" },
  { "slikar-sample-3.in", &qf_slikar, "16 pixels differ" },
  { "heart.in", &qf_fliptile, "51 flips" },
  { "all-black.in", &qf_fliptile, "245 flips" },
  { "impossible.in", &qf_fliptile, "Impossible" },
  { "fliptile-sample.in", &qf_fliptile, "4 flips" },
  { "ring.txt", &qf_fliptile, "4 flips" },
  { "torus.txt", &qf_fliptile, "6 flips" },
  { "levers.txt", &qf_fliptile, "2 flips" },
  { "cubes.txt", &qf_fliptile, "8 flips" },
  { "lamps.txt", &qf_fliptile, "13 flips" },
  { "knight.txt", &qf_fliptile, "20 flips" },
  { "smile.txt", &qf_fliptile, "14 flips" },
};

static void
test_solves (gconstpointer data)
{
  guint index = GPOINTER_TO_UINT (data);
  g_autofree char *path = g_strconcat (PREFIX "examples/", examples[index].name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  g_autoptr (QfReadResult) reading = NULL;
  g_autoptr (QfProblem) problem = NULL;
  g_autoptr (QfSolution) solution = NULL;
  g_autofree char *headline = NULL;

  g_assert_no_error (error);
  reading = qf_read_bytes (bytes, NULL, &error);
  g_assert_no_error (error);
  problem = qf_read_result_to_problem (reading, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (problem->puzzle == examples[index].puzzle);
  g_assert_cmpint (qf_rules_is_plain (&problem->rules), ==, g_str_has_suffix (path, ".in"));

  solution = problem->puzzle->solve (problem, NULL, NULL);
  headline = problem->puzzle->headline (solution);
  g_assert_cmpstr (headline, ==, examples[index].headline);
}

static void
check_items (GMenuModel *menu, guint *n_seen)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuLinkIter) links = g_menu_model_iterate_item_links (menu, i);
      g_autoptr (GMenuModel) inner = NULL;
      g_autofree char *action = NULL;
      g_autofree char *target = NULL;

      if (g_menu_link_iter_get_next (links, NULL, &inner))
        {
          check_items (inner, n_seen);
          continue;
        }

      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action);
      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_TARGET, "s", &target);
      g_assert_cmpstr (action, ==, "win.open-example");
      g_assert_cmpuint (*n_seen, <, G_N_ELEMENTS (examples));
      g_assert_cmpstr (target, ==, examples[(*n_seen)++].name);
    }
}

/* The menu, the resources and the table above list the same files. */
static void
test_menu (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (PREFIX "qf-examples-menu.ui");
  g_auto (GStrv) files =
      g_resources_enumerate_children (PREFIX "examples", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  guint n_items = 0;

  check_items (G_MENU_MODEL (gtk_builder_get_object (builder, "examples_menu")), &n_items);
  g_assert_cmpuint (n_items, ==, G_N_ELEMENTS (examples));
  g_assert_cmpuint (g_strv_length (files), ==, n_items);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/menu", test_menu);
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strconcat ("/examples/solves/", examples[i].name, NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_solves);
    }
  return g_test_run ();
}
