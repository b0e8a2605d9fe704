#include <gdk-pixbuf/gdk-pixbuf.h>

#include "bench.h"
#include "mock-shot.h"

#define N_SHOTS 8
#define MOST_RATIO 5
#define MOST_BYTES (256 * BENCH_MB)

static void
run_decoder (gpointer data)
{
  const MockShot *shot = data;
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (shot->file);

  g_object_unref (gdk_pixbuf_new_from_stream (stream, NULL, NULL));
}

static void
run_scan (gpointer shot)
{
  g_autoptr (QfPhoto) photo = mock_shot_decode (shot);
  g_autoptr (QfRaster) raster = qf_raster_new (photo);

  g_ptr_array_unref (qf_scan_find (raster, &(QfScanHints){ 0 }, NULL, NULL));
}

static double
measure_memory (void)
{
  g_autoptr (MockShot) shot = mock_shot_new (STYLE_ROUND, SETTING_4K, 0);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (BenchFile) file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (shot->file, NULL),
                                      g_bytes_get_size (shot->file), NULL));
  return bench_run (BENCH_CLI, "scan", file).peak_bytes;
}

/* Reading and scanning, against gdk-pixbuf alone. A JPEG is decoded several times faster. */
void
bench_scan (void)
{
  static const char *const works[] = { "Scanning a 4K desktop, PNG",
                                       "Scanning a 4K desktop, JPEG" };
  double ratios[2][N_SHOTS];
  int n_shots[2] = { 0 };
  double bytes = measure_memory ();

  for (guint32 seed = 0; n_shots[0] + n_shots[1] < 2 * N_SHOTS; seed++)
    {
      g_autoptr (MockShot) shot = mock_shot_new (seed % N_STYLES, SETTING_4K, seed);
      int kind = *(const guchar *) g_bytes_get_data (shot->file, NULL) == 0xff;

      if (n_shots[kind] < N_SHOTS)
        ratios[kind][n_shots[kind]++] =
            bench_time (run_scan, shot, 2) / bench_time (run_decoder, shot, 2);
    }

  for (int kind = 0; kind < 2; kind++)
    {
      double worst = bench_percentile (ratios[kind], N_SHOTS, 100);

      bench_report (works[kind], "at most 5 × decoding, and 256 MB",
                    worst <= MOST_RATIO && bytes <= MOST_BYTES, "%.1f ×, %.0f MB", worst,
                    bytes / BENCH_MB);
      bench_note ("the worst of %d; the median is %.1f ×", N_SHOTS,
                  bench_percentile (ratios[kind], N_SHOTS, 50));
    }
}
