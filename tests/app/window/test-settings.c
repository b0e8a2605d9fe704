#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "qf-test-files.h"
#include "qf-test.h"

/* Every setting of release 1.0.0, none at its default. */
static const char stored_by_1_0_0[] = "[Quadflip]\n"
                                      "window-width=900\n"
                                      "window-height=650\n"
                                      "window-maximized=true\n"
                                      "show-sidebar=false\n"
                                      "view='swipe'\n"
                                      "recent-files=['file:///tests/1.in']\n"
                                      "test-command='./a.out --fast'\n"
                                      "test-timeout=600.0\n";

static void
test_old_settings_are_kept (void)
{
  g_autoptr (GFile) file = qf_test_file ("settings.ini", stored_by_1_0_0);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (
      g_file_peek_path (file), "/io/github/quadflip/Quadflip/", "Quadflip");
  g_autoptr (GSettings) settings = g_settings_new_with_backend (QF_APP_ID, backend);
  g_auto (GStrv) lines = g_strsplit (stored_by_1_0_0, "\n", -1);

  for (int i = 1; *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) parts = g_strsplit (lines[i], "=", 2);
      g_autoptr (GVariant) value = g_settings_get_value (settings, parts[0]);
      g_autofree char *text = g_variant_print (value, FALSE);

      g_assert_cmpstr (text, ==, parts[1]);
    }
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/settings/old-ones-are-kept", test_old_settings_are_kept);
  return g_test_run ();
}
