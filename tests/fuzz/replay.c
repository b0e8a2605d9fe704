#include "qf-fuzz.h"

/* Runs a fuzz target, without libFuzzer, on every beginning of each of its seeds. */
static void
test_seeds (void)
{
  const char *path = g_getenv ("QF_FUZZ_SEEDS");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  int n_seeds = 0;

  for (; (name = g_dir_read_name (folder)) != NULL; n_seeds++)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_autofree char *seed = NULL;
      gsize length;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (file, &seed, &length, NULL));
      for (gsize size = 0; size <= length; size++)
        LLVMFuzzerTestOneInput ((const uint8_t *) seed, size);
    }
  g_assert_cmpint (n_seeds, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fuzz/seeds", test_seeds);
  return g_test_run ();
}
