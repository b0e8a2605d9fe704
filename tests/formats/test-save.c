#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "qf-save.h"
#include "qf-test-input.h"

#define OLD "the old file\n"
#define NEW "1 2\n1 0\n"

/* Each test has a folder of its own, and starts in it. */
static void
enter_folder (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_user_data_dir ()));
  g_assert_true (g_file_set_contents ("old.in", OLD, -1, NULL));
}

static gboolean
save_problem (const char *path, const QfProblem *problem, QfFormat format, QfControl *control,
              GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return qf_save_problem (file, problem, format, control, error);
}

static gboolean
save (const char *path, GError **error)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "10");

  return save_problem (path, problem, QF_FORMAT_TEXT, NULL, error);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_untouched (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);

  g_assert_cmpstr (g_dir_read_name (folder), ==, "old.in");
  g_assert_cmpstr (g_dir_read_name (folder), ==, NULL);
  assert_holds ("old.in", OLD);
}

static int
mode_of (const char *path)
{
  GStatBuf info;

  g_assert_no_errno (g_stat (path, &info));
  return info.st_mode & ALLPERMS;
}

static void
test_modes (void)
{
  enter_folder ();
  umask (027);
  g_assert_no_errno (g_chmod ("old.in", 0604));

  g_assert_true (save ("old.in", NULL));
  g_assert_true (save ("new.in", NULL));
  assert_holds ("old.in", NEW);
  assert_holds ("new.in", NEW);
  g_assert_cmpint (mode_of ("old.in"), ==, 0604);
  g_assert_cmpint (mode_of ("new.in"), ==, 0640);
}

static void
test_read_only (void)
{
  g_autoptr (GError) error = NULL;

  enter_folder ();
  g_assert_no_errno (g_chmod ("old.in", 0444));
  g_assert_false (save ("old.in", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  assert_untouched ();
}

static void
test_full_disk (void)
{
  g_autoptr (QfGrid) cells = qf_test_random_grid ((QfSize){ 512, 512 }, 0.5);
  g_autoptr (QfProblem) problem = qf_problem_new (&qf_slikar, cells, NULL, NULL);
  struct rlimit usual;

  enter_folder ();
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  for (QfFormat format = QF_FORMAT_TEXT; format <= QF_FORMAT_PNG; format++)
    {
      g_autoptr (GError) error = NULL;
      gboolean saved;

      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max }));
      saved = save_problem ("old.in", problem, format, NULL, &error);
      g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

      g_assert_false (saved);
      g_assert_true (error->domain == G_IO_ERROR);
      assert_untouched ();
    }
}

static void
test_cancelled (void)
{
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "10");
  g_autoptr (QfControl) control = qf_control_new (NULL, NULL);
  g_autoptr (GError) error = NULL;

  enter_folder ();
  qf_control_cancel (control);
  g_assert_false (save_problem ("old.in", problem, QF_FORMAT_TEXT, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_untouched ();
}

static void
test_links (void)
{
  enter_folder ();
  g_assert_no_errno (g_mkdir ("folder", 0700));
  g_assert_no_errno (symlink ("../old.in", "folder/link"));
  g_assert_no_errno (symlink ("folder/link", "chain"));
  g_assert_no_errno (symlink ("folder/missing.in", "dangling"));

  g_assert_true (save ("chain", NULL));
  g_assert_true (save ("dangling", NULL));
  assert_holds ("old.in", NEW);
  assert_holds ("folder/missing.in", NEW);
  g_assert_true (g_file_test ("chain", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test ("folder/link", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test ("dangling", G_FILE_TEST_IS_SYMLINK));
}

static void
test_bad_places (void)
{
  static const struct
  {
    const char *path;
    GIOErrorEnum code;
  } places[] = {
    { "loop", G_IO_ERROR_TOO_MANY_LINKS },
    { ".", G_IO_ERROR_IS_DIRECTORY },
    { "missing/new.in", G_IO_ERROR_NOT_FOUND },
  };

  enter_folder ();
  g_assert_no_errno (symlink ("loop", "loop"));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (save (places[i].path, &error));
      g_assert_error (error, G_IO_ERROR, (int) places[i].code);
    }
}

static void
test_fifo (void)
{
  char text[64] = { 0 };
  int fd;

  enter_folder ();
  g_assert_no_errno (mkfifo ("fifo", 0600));
  fd = open ("fifo", O_RDONLY | O_NONBLOCK);
  g_assert_true (save ("fifo", NULL));
  g_assert_no_errno (read (fd, text, sizeof text - 1));
  g_assert_cmpstr (text, ==, NEW);
  close (fd);
}

static void
test_appended_standard_output (void)
{
  int usual = dup (STDOUT_FILENO);
  gboolean saved;
  int fd;

  enter_folder ();
  fd = open ("old.in", O_WRONLY | O_APPEND);
  dup2 (fd, STDOUT_FILENO);
  saved = save ("/dev/stdout", NULL);
  dup2 (usual, STDOUT_FILENO);
  close (usual);
  close (fd);

  g_assert_true (saved);
  assert_holds ("old.in", OLD NEW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/save/modes", test_modes);
  g_test_add_func ("/save/read-only", test_read_only);
  g_test_add_func ("/save/full-disk", test_full_disk);
  g_test_add_func ("/save/cancelled", test_cancelled);
  g_test_add_func ("/save/links", test_links);
  g_test_add_func ("/save/bad-places", test_bad_places);
  g_test_add_func ("/save/fifo", test_fifo);
  g_test_add_func ("/save/appended-standard-output", test_appended_standard_output);
  return g_test_run ();
}
