#include "qf-test-input.h"

static QfReadResult *
read_case (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  QfReadResult *reading;

  g_test_message ("%s", name);
  reading = qf_read_file (file, NULL, &error);
  g_assert_no_error (error);
  return reading;
}

/* Every file opens, and an interlaced one is the same as its plain twin. */
static void
test_png_suite (void)
{
  g_autofree char *path = qf_test_find_case ("pngsuite");
  g_autoptr (GDir) folder = NULL;
  const char *name;
  int n_twins = 0;

  if (path == NULL)
    return;

  folder = g_dir_open (path, 0, NULL);
  while ((name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_suffix (name, ".png"))
      {
        g_autoptr (QfReadResult) reading = read_case (path, name);
        g_autofree char *twin_name = g_strdup (name);
        g_autoptr (QfReadResult) twin = NULL;

        g_assert_cmpint (reading->format, ==, QF_FORMAT_PNG);
        if (name[3] != 'i' || (name[0] != 's' && !g_str_has_prefix (name, "bas")))
          continue;

        twin_name[3] = 'n';
        twin = read_case (path, twin_name);
        g_assert_true (qf_grid_equal (reading->cells, twin->cells));
        n_twins++;
      }
  g_assert_cmpint (n_twins, >, 0);
}

/* The sums are of the digits that Netpbm's pnmtoplainpnm prints for the pixels. */
static void
test_pbm (void)
{
  static const struct
  {
    const char *name;
    int side;
    const char *md5;
  } pictures[] = {
    { "labeler_Teste.pbm", 512, "6f24c39f0ccd2be92a0057f3c7e15bd5" },
    { "labeler_Teste1.pbm", 10, "51849528aba09e27eb0624910ace061a" },
    { "pillow_hopper_1bit.pbm", 128, "3d03210f7f6b8e05aac924cb30747b1e" },
    { "pillow_hopper_1bit_plain.pbm", 128, "3d03210f7f6b8e05aac924cb30747b1e" },
  };
  g_autofree char *path = qf_test_find_case ("pictures");

  for (gsize i = 0; path != NULL && i < G_N_ELEMENTS (pictures); i++)
    {
      g_autoptr (QfReadResult) reading = read_case (path, pictures[i].name);
      g_autofree char *rows = qf_test_spell (reading->cells);
      g_autoptr (GString) digits = g_string_new (rows);
      g_autofree char *md5 = NULL;

      g_string_replace (digits, "/", "", 0);
      md5 = g_compute_checksum_for_string (G_CHECKSUM_MD5, digits->str, -1);
      g_assert_cmpint (qf_grid_get_size (reading->cells).columns, ==, pictures[i].side);
      g_assert_cmpstr (md5, ==, pictures[i].md5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/picture-cases/png-suite", test_png_suite);
  g_test_add_func ("/picture-cases/pbm", test_pbm);
  return g_test_run ();
}
