#include <gio/gio.h>
#include <glib/gstdio.h>

#include "qf-test.h"

static char *
run (const char *const *argv, int *status)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, status,
                &error);
  g_assert_no_error (error);
  g_test_message ("%s", output);
  return output;
}

static void
assert_succeeds (const char *const *argv)
{
  int status;

  g_free (run (argv, &status));
  g_assert_cmpint (status, ==, 0);
}

static void
test_desktop_entry (void)
{
  assert_succeeds (
      (const char *[]){ "desktop-file-validate", g_getenv ("QF_DESKTOP_ENTRY"), NULL });
}

static void
test_metainfo (void)
{
  int status;
  g_autofree char *report = run (
      (const char *[]){ "appstreamcli", "validate", "--no-net", g_getenv ("QF_METAINFO"), NULL },
      &status);

  /* Newer validators insist on a home page, and the project has none. */
  g_assert_true (status == 0 || strstr (report, "url-homepage-missing") != NULL);
  g_assert_false (
      g_regex_match_simple ("^[EW]:(?!.*url-homepage-missing)", report, G_REGEX_MULTILINE, 0));
}

static void
install_mime_types (void)
{
  g_autofree char *database = g_build_filename (g_get_user_data_dir (), "mime", NULL);
  g_autofree char *packages = g_build_filename (database, "packages", NULL);
  g_autoptr (GFile) source = g_file_new_for_path (g_getenv ("QF_MIME_TYPES"));
  g_autoptr (GFile) copy = g_file_new_build_filename (packages, "quadflip.xml", NULL);

  g_assert_no_errno (g_mkdir_with_parents (packages, 0700));
  g_assert_true (g_file_copy (source, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  assert_succeeds ((const char *[]){ "update-mime-database", database, NULL });
  g_content_type_set_mime_dirs ((const char *[]){ database, NULL });
}

static gboolean
is_claimed (const char *text)
{
  g_autofree char *type = g_content_type_guess ("a.in", (const guchar *) text, strlen (text), NULL);

  return g_str_equal (type, "text/x-quadflip-grid");
}

static void
assert_is_document (const char *name, const char *text)
{
  g_autofree char *type = g_content_type_guess (name, (const guchar *) text, strlen (text), NULL);

  g_assert_cmpstr (type, ==, "application/x-quadflip-document");
}

static void
test_only_grids_are_claimed (void)
{
  install_mime_types ();

  g_assert_true (is_claimed ("4\n0001\n0001\n0011\n1110\n"));
  g_assert_true (is_claimed ("2 3\n1 0 1\n0 1 0\n"));
  g_assert_true (is_claimed ("1 12\n1 0 1 1 0 1 1 0 1 1 0 1\n"));
  g_assert_true (is_claimed ("quadflip-board 1\n"));

  assert_is_document ("lesson.quadflip", "damaged\n");
  assert_is_document ("lesson", "[Quadflip Document]\nVersion=1\n");

  g_assert_false (is_claimed ("#undef VERSION\n"));
  g_assert_false (is_claimed ("4\n3 1 4 1\n"));
  g_assert_false (is_claimed ("2 3\n5 6 7\n8 9 10\n"));
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/desktop/entry", test_desktop_entry);
  g_test_add_func ("/desktop/metainfo", test_metainfo);
  g_test_add_func ("/desktop/only-grids-are-claimed", test_only_grids_are_claimed);

  return g_test_run ();
}
