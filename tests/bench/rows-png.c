/* Whole runs of `quadflip-cli convert` to and from one-bit PNG, beside Netpbm's programs. */

#include <glib/gstdio.h>

#include "bench.h"
#include "qf-save.h"

/* A random picture as PBM, and the names that its conversions get. */
typedef struct
{
  char *folder, *pbm, *png, *copy;
} Files;

static void
files_init (Files *self, int side)
{
  g_autoptr (QfProblem) problem = bench_random_problem (&qf_slikar, side);
  g_autoptr (GError) error = NULL;

  self->folder = g_dir_make_tmp ("quadflip-bench-XXXXXX", &error);
  g_assert_no_error (error);
  self->pbm = g_build_filename (self->folder, "picture.pbm", NULL);
  self->png = g_build_filename (self->folder, "picture.png", NULL);
  self->copy = g_build_filename (self->folder, "copy.pbm", NULL);
  qf_save_to_path (self->pbm, qf_write_request, &(QfWriteRequest){ problem, NULL, QF_FORMAT_PBM },
                   NULL, &error);
  g_assert_no_error (error);
}

static void
files_clear (Files *self)
{
  char *const paths[] = { self->pbm, self->png, self->copy, self->folder };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_remove (paths[i]);
      g_free (paths[i]);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Files, files_clear)

static BenchUsage
convert (const char *from, const char *to, int n_runs)
{
  return bench_run_command ((const char *[]){ BENCH_CLI, "convert", from, "-o", to, NULL }, n_runs);
}

static void
compare (const char *work, const char *from, const char *to, const char *peer, int factor)
{
  g_autofree char *peer_path = g_find_program_in_path (peer);
  g_autofree char *target = g_strdup_printf ("%d × as fast as %s", factor, peer);
  double seconds = convert (from, to, 5).seconds;
  double baseline;

  if (peer_path == NULL)
    {
      bench_note ("%s: skipped, since %s is not installed", work, peer);
      return;
    }
  baseline = bench_run_command ((const char *[]){ peer_path, from, NULL }, 5).seconds;
  bench_report (work, target, baseline >= factor * seconds, "%.1f ×", baseline / seconds);
  bench_note ("%.0f ms against %.0f ms", seconds * 1e3, baseline * 1e3);
}

void
bench_png_speed (void)
{
  g_auto (Files) files;

  files_init (&files, 4096);
  compare ("convert 4096 to one-bit PNG", files.pbm, files.png, "pnmtopng", 2);
  compare ("convert 4096 from one-bit PNG", files.png, files.copy, "pngtopnm", 5);
}

static void
report_memory (const char *work, BenchUsage usage)
{
  bench_report (work, "under 150 MB", usage.peak_bytes < 150 * BENCH_MB, "%.0f MB",
                usage.peak_bytes / BENCH_MB);
  bench_note ("%.2f s", usage.seconds);
}

void
bench_png_memory (void)
{
  g_auto (Files) files;

  files_init (&files, BENCH_LARGE_SIDE);
  report_memory ("convert 16,384 to one-bit PNG", convert (files.pbm, files.png, 1));
  report_memory ("convert 16,384 from one-bit PNG", convert (files.png, files.copy, 1));
}
