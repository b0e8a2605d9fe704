#include "qf-test-files.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

GFile *
qf_test_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (g_get_user_cache_dir (), name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  if (contents != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

GFile *
qf_test_photo (const char *name)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 12, 9);
  GFile *file = qf_test_file (name, NULL);

  gdk_pixbuf_fill (pixbuf, 0x404040ff);
  g_assert_true (gdk_pixbuf_save (pixbuf, g_file_peek_path (file), "png", NULL, NULL));
  return file;
}

void
qf_test_assert_file (GFile *file, const char *contents)
{
  g_autofree char *found = NULL;

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &found, NULL, NULL));
  g_assert_cmpstr (found, ==, contents);
}

guint
qf_test_count_recovery_copies (void)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "quadflip", "recovery", NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name;
  guint count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *index = g_build_filename (root, name, "index.ini", NULL);

      count += g_file_test (index, G_FILE_TEST_EXISTS);
    }
  return count;
}
