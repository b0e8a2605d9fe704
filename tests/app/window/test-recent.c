#include "qf-recent.h"
#include "qf-settings.h"

static void
assert_label (GMenu *menu, int index, const char *expected)
{
  g_autofree char *label = NULL;

  g_menu_model_get_item_attribute (G_MENU_MODEL (menu), index, "label", "s", &label);
  g_assert_cmpstr (label, ==, expected);
}

static void
test_recent_files (void)
{
  g_autoptr (GSettings) settings = qf_settings_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GFile) again = g_file_new_for_path ("/tests/case_15.in");
  g_autoptr (GFile) wordy =
      g_file_new_for_path ("/second qualifying round/the input that everyone rounded.in");

  for (int i = 0; i < 20; i++)
    {
      g_autofree char *path = g_strdup_printf ("/tests/case_%d.in", i);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      qf_recent_add (settings, file);
    }
  qf_recent_add (settings, again);
  qf_recent_fill_menu (settings, menu, "win.open-recent");
  g_assert_cmpint (g_menu_model_get_n_items (G_MENU_MODEL (menu)), ==, QF_RECENT_MAX);
  assert_label (menu, 0, "case__15.in — tests");
  assert_label (menu, 5, "case__14.in — tests");

  qf_recent_remove (settings, again);
  qf_recent_fill_menu (settings, menu, "win.open-recent");
  assert_label (menu, 0, "case__19.in — tests");

  qf_recent_add (settings, wordy);
  qf_recent_fill_menu (settings, menu, "win.open-recent");
  assert_label (menu, 0, "the input …ounded.in — second…round");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recent/menu", test_recent_files);
  return g_test_run ();
}
