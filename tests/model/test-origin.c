#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "qf-origin.h"
#include "qf-test-files.h"
#include "qf-test.h"

#define OLD "2\n10\n01\n"
#define NEW "2\n11\n01\n"

static QfOrigin *
open_origin (GFile *file)
{
  QfOrigin *origin = NULL;
  g_autoptr (QfReadResult) reading = qf_origin_read (file, &origin, NULL, NULL);

  g_assert_nonnull (reading);
  return origin;
}

static QfOrigin *
write_new (const QfOrigin *origin, GError **error)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_slikar, "11/01");
  g_autoptr (QfContents) contents = qf_contents_new (problem);

  return qf_origin_write (origin, contents, NULL, error);
}

static void
test_saves_again_and_again (void)
{
  g_autoptr (GFile) file = qf_test_file ("a.in", OLD);
  g_autoptr (QfOrigin) origin = open_origin (file);
  g_autoptr (QfOrigin) first = write_new (origin, NULL);
  g_autoptr (QfOrigin) second = write_new (first, NULL);

  g_assert_nonnull (second);
  g_assert_cmpstr (second->name, ==, "a.in");
  qf_test_assert_file (file, NEW);
}

static void
test_changed_file (void)
{
  g_autoptr (GFile) file = qf_test_file ("a.in", OLD);
  g_autoptr (QfOrigin) origin = open_origin (file);
  g_autoptr (GFile) changed = qf_test_file ("a.in", "2\n00\n00\n");
  g_autoptr (GError) error = NULL;

  /* The same size, so only the time tells, and the clock may not have ticked yet. */
  g_file_set_attribute_uint64 (changed, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000, 0, NULL, NULL);
  g_assert_null (write_new (origin, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  qf_test_assert_file (file, "2\n00\n00\n");
}

static void
test_deleted_file (void)
{
  g_autoptr (GFile) file = qf_test_file ("a.in", OLD);
  g_autoptr (QfOrigin) origin = open_origin (file);
  g_autoptr (QfOrigin) written = NULL;

  g_assert_true (g_file_delete (file, NULL, NULL));
  written = write_new (origin, NULL);
  g_assert_nonnull (written);
  qf_test_assert_file (file, NEW);
}

/* A limit on the size of files fails a write halfway, as a full disk does. */
static void
test_full_disk (void)
{
  g_autoptr (GFile) file = qf_test_file ("a.in", OLD);
  g_autoptr (QfOrigin) origin = open_origin (file);
  g_autoptr (QfOrigin) written = NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, limit.rlim_max }));
  written = write_new (origin, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_null (written);
  g_assert_nonnull (error);
  qf_test_assert_file (file, OLD);

  /* The failure is not taken for another program's change. */
  written = write_new (origin, NULL);
  g_assert_nonnull (written);
  qf_test_assert_file (file, NEW);
}

static void
test_read_only_file (void)
{
  g_autoptr (GFile) file = qf_test_file ("read-only.in", OLD);
  g_autoptr (QfOrigin) origin = open_origin (file);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0444));
  g_assert_null (write_new (origin, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  qf_test_assert_file (file, OLD);
}

static void
test_link (void)
{
  g_autoptr (GFile) file = qf_test_file ("a.in", OLD);
  g_autoptr (GFile) link = qf_test_file ("link.in", NULL);
  g_autoptr (QfOrigin) origin = NULL;
  g_autoptr (QfOrigin) written = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_make_symbolic_link (link, "a.in", NULL, NULL));
  origin = open_origin (link);
  written = write_new (origin, NULL);
  qf_test_assert_file (file, NEW);
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));

  g_object_unref (qf_test_file ("a.in", "1\n1\n"));
  g_assert_null (write_new (written, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static void
test_lossy (void)
{
  static const struct
  {
    const char *contents;
    gboolean lossy;
  } files[] = {
    { OLD, FALSE },
    { "2\r\n10\r\n01\r\n", FALSE },
    { "P1 2 2 1 0 0 1", FALSE },
    { "Sample Input\n" OLD, TRUE },
    { "1,0\n0,1\n", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GFile) file = qf_test_file ("a", files[i].contents);
      g_autoptr (QfOrigin) origin = open_origin (file);

      g_assert_cmpint (origin->lossy, ==, files[i].lossy);
    }
}

static void
test_text_name (void)
{
  static const char *const names[][2] = {
    { "cat.jpg", "cat.in" },
    { "Untitled", "Untitled.in" },
    { ".hidden", ".hidden.in" },
    { "a.b.c", "a.b.in" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (QfOrigin) origin = qf_origin_new (names[i][0], NULL);
      g_autofree char *name = qf_origin_dup_name_as (origin, ".in");

      g_assert_cmpstr (name, ==, names[i][1]);
    }
}

int
main (int argc, char **argv)
{
  qf_test_use_own_home ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/origin/saves-again-and-again", test_saves_again_and_again);
  g_test_add_func ("/origin/changed-file", test_changed_file);
  g_test_add_func ("/origin/deleted-file", test_deleted_file);
  g_test_add_func ("/origin/full-disk", test_full_disk);
  g_test_add_func ("/origin/read-only-file", test_read_only_file);
  g_test_add_func ("/origin/link", test_link);
  g_test_add_func ("/origin/lossy", test_lossy);
  g_test_add_func ("/origin/text-name", test_text_name);
  return g_test_run ();
}
