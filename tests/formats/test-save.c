#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "qf-save.h"
#include "qf-test-input.h"

#define OLD "the old file\n"
#define NEW "1 2\n1 0\n"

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

  qf_control_cancel (control);
  g_assert_false (save_problem ("old.in", problem, QF_FORMAT_TEXT, control, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_untouched ();
}

static guint
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static gboolean
write_and_die (GOutputStream *stream, gconstpointer data, QfControl *control, GError **error)
{
  g_output_stream_write_all (stream, NEW, strlen (NEW), NULL, NULL, NULL);
  return raise (SIGKILL) == 0;
}

static void
test_killed (void)
{
  pid_t child = fork ();

  if (child == 0)
    _exit (qf_save_to_path ("old.in", write_and_die, NULL, NULL, NULL));
  g_assert_cmpint (waitpid (child, NULL, 0), ==, child);
  assert_holds ("old.in", OLD);
  g_assert_cmpuint (count_files (), ==, 2);

  g_assert_true (g_file_set_contents (".quadflip-backup", OLD, -1, NULL));
  g_assert_true (save ("new.in", NULL));
  assert_holds (".quadflip-backup", OLD);
  g_assert_cmpuint (count_files (), ==, 3);
}

static gboolean
write_around_a_save (GOutputStream *stream, gconstpointer data, QfControl *control, GError **error)
{
  return save ("new.in", error) &&
         g_output_stream_write_all (stream, NEW, strlen (NEW), NULL, NULL, error);
}

static void
test_two_at_once (void)
{
  g_assert_true (qf_save_to_path ("old.in", write_around_a_save, NULL, NULL, NULL));
  assert_holds ("old.in", NEW);
  assert_holds ("new.in", NEW);
}

static void
test_links (void)
{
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

  fd = open ("old.in", O_WRONLY | O_APPEND);
  dup2 (fd, STDOUT_FILENO);
  saved = save ("/dev/stdout", NULL);
  dup2 (usual, STDOUT_FILENO);
  close (usual);
  close (fd);

  g_assert_true (saved);
  assert_holds ("old.in", OLD NEW);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = NULL;
  const char *name;

  if (g_remove (path) == 0)
    return;

  folder = g_dir_open (path, 0, NULL);
  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_rmdir (path));
}

static void
run_in_new_folder (gconstpointer test)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  g_assert_no_errno (g_chdir (folder));
  g_assert_true (g_file_set_contents ("old.in", OLD, -1, NULL));
  ((GTestFunc) test) ();
  g_assert_no_errno (g_chdir ("/"));
  remove_tree (folder);
}

static void
test_answer_as_picture (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("XXXXXX.png", &stream, NULL);
  g_autoptr (QfProblem) problem = qf_test_problem (&qf_fliptile, "110/100/000");
  g_autoptr (QfSolution) solution = qf_fliptile.solve (problem, NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  g_autofree char *svg_path = g_strconcat (g_file_peek_path (file), ".svg", NULL);
  g_autoptr (GFile) svg = g_file_new_for_path (svg_path);
  g_autoptr (QfReadResult) reading = NULL;

  g_assert_false (qf_save_answer (svg, problem, answer, NULL, NULL));
  g_assert_false (g_file_query_exists (svg, NULL));

  g_assert_true (qf_save_answer (file, problem, answer, NULL, NULL));
  reading = qf_read_file (file, NULL, NULL);
  g_assert_cmpint (reading->format, ==, QF_FORMAT_PNG);
  qf_assert_grid (reading->cells, "100/000/000");
  g_file_delete (file, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/save/modes", test_modes, run_in_new_folder);
  g_test_add_data_func ("/save/read-only", test_read_only, run_in_new_folder);
  g_test_add_data_func ("/save/full-disk", test_full_disk, run_in_new_folder);
  g_test_add_data_func ("/save/cancelled", test_cancelled, run_in_new_folder);
  g_test_add_data_func ("/save/killed", test_killed, run_in_new_folder);
  g_test_add_data_func ("/save/two-at-once", test_two_at_once, run_in_new_folder);
  g_test_add_data_func ("/save/links", test_links, run_in_new_folder);
  g_test_add_data_func ("/save/bad-places", test_bad_places, run_in_new_folder);
  g_test_add_data_func ("/save/fifo", test_fifo, run_in_new_folder);
  g_test_add_data_func ("/save/appended-standard-output", test_appended_standard_output,
                        run_in_new_folder);
  g_test_add_func ("/save/answer-as-picture", test_answer_as_picture);
  return g_test_run ();
}
