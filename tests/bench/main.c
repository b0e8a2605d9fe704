/* Prints each speed target beside what this machine measures. A miss is a line of the table and not
 * a failure, since times depend on the machine. */

#include <locale.h>

#include "bench.h"
#include "qf-cpu.h"

typedef struct
{
  const char *name;
  void (*run) (void);
  gboolean is_long; /* it is slow, so it runs only when asked for */
} Row;

static const Row rows[] = {
  { "slikar-solver", bench_slikar_solver },
  { "slikar-file", bench_slikar_file },
  { "contest-memory", bench_contest_memory },
  { "fliptile-39", bench_fliptile_39 },
  { "fliptile-61", bench_fliptile_61 },
  { "fliptile-up-to-78", bench_fliptile_up_to_78 },
  { "black-79", bench_black_79 },
  { "black-up-to-128", bench_black_up_to_128, TRUE },
  { "fliptile-up-to-122", bench_fliptile_up_to_122, TRUE },
  { "parts", bench_parts },
  { "states-proven", bench_states_proven },
  { "states-pencil", bench_states_pencil },
  { "states-memory", bench_states_memory },
  { "time-left", bench_time_left, TRUE },
  { "light-scrambles", bench_light_scrambles },
  { "large-scramble", bench_large_scramble },
  { "fliptile-file", bench_fliptile_file },
  { "best-position", bench_best_position },
  { "make-solvable", bench_make_solvable },
  { "png-speed", bench_png_speed },
  { "png-memory", bench_png_memory },
  { "painting", bench_painting },
  { "all-answers", bench_all_answers },
#ifdef BENCH_HAS_WINDOW
  { "pencil", bench_pencil },
  { "pointer-to-frame", bench_pointer_to_frame },
  { "large-selections", bench_large_selections },
  { "folder", bench_folder },
  { "window-stop", bench_window_stop },
  { "window-actions", bench_window_actions },
#endif
  { "stopping", bench_stopping },
  { "scan", bench_scan },
  { "fliptile-slides", bench_fliptile_slides },
  { "large-slides", bench_large_slides, TRUE },
  { "slikar-export", bench_slikar_export },
  { "grading", bench_grading },
  { "grading-sources", bench_grading_sources, TRUE },
  { "first-verdict", bench_first_verdict },
  { "package-memory", bench_package_memory },
  { "largest-fault", bench_largest_fault },
  { "growth", bench_growth },
};

/* Widths count characters, which printf() does not. */
static void
print_line (const char *work, const char *target, const char *measured, const char *result)
{
  const char *const columns[] = { work, target, measured };
  static const int widths[] = { 38, 36, 22 };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    g_print ("%s%*s ", columns[i], MAX (widths[i] - (int) g_utf8_strlen (columns[i], -1), 0), "");
  g_print ("%s\n", result);
}

void
bench_report (const char *work, const char *target, gboolean met, const char *measured, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, measured);
  text = g_strdup_vprintf (measured, args);
  va_end (args);
  print_line (work, target, text, met ? "met" : "MISSED");
}

void
bench_note (const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  g_print ("    %s\n", text);
}

static void
print_heading (void)
{
  static const char *const levels[] = { "baseline", "AVX2", "AVX-512" };

  g_print ("Quadflip %s built with -O%s, on %u cores, with %s code\n\n", QF_VERSION,
           BENCH_OPTIMIZATION, g_get_num_processors (), levels[qf_cpu_get_level ()]);
  print_line ("WORK", "TARGET", "MEASURED", "RESULT");
}

static const Row *
find_row (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (name, rows[i].name))
      return &rows[i];
  return NULL;
}

static int
refuse (const char *argument)
{
  g_printerr ("Unknown argument “%s”. Usage: bench [--full | ROW…]\nRows:", argument);
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    g_printerr (" %s", rows[i].name);
  g_printerr ("\n");
  return 2;
}

static void
run_all (gboolean full)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (full || !rows[i].is_long)
      rows[i].run ();
    else
      print_line (rows[i].name, "(slow; ask with --full)", "", "not run");
}

int
main (int argc, char **argv)
{
  gboolean full = argc == 2 && g_str_equal (argv[1], "--full");

  /* The characters follow the locale, and the numbers do not. */
  setlocale (LC_CTYPE, "");
  for (int i = 1; i < argc && !full; i++)
    if (find_row (argv[i]) == NULL)
      return refuse (argv[i]);

  print_heading ();
  if (argc == 1 || full)
    run_all (full);
  else
    for (int i = 1; i < argc; i++)
      find_row (argv[i])->run ();
  return 0;
}
