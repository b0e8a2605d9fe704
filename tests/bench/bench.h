#pragma once

#include "qf-puzzle.h"
#include "qf-rules.h"

/* What the rows of the benchmark share. Times are in seconds, and inputs are seeded. */

#define BENCH_FRAME (1.0 / 60)
#define BENCH_MB 1e6
/* The sides of the pictures that the window is held against each other on. */
#define BENCH_SMALL_SIDE 512
#define BENCH_LARGE_SIDE 16384
/* The numbers of files in the folders whose memory use is compared. */
#define BENCH_SMALL_FOLDER 250
#define BENCH_LARGE_FOLDER 1000
/* Starts the line that window-probe prints, among whatever the toolkit does. */
#define BENCH_FIGURES "Figures: "

/* Prints one line of the table. */
void bench_report (const char *work, const char *target, gboolean met, const char *measured, ...)
    G_GNUC_PRINTF (4, 5);
/* Prints the figures behind the last line. */
void bench_note (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The time on the clock, for work that uses several threads or waits. */
double bench_now (void);
/* The least processor time in @n_runs, since whatever else the machine does can only add to it. */
double bench_time (void (*run) (gpointer data), gpointer data, int n_runs);
/* Sorts @values. */
double bench_percentile (double *values, int n_values, int percent);

/* About half black. */
QfProblem *bench_random_problem (const QfPuzzle *puzzle, int side);
/* A Fliptile board made by flipping each tile with the chance @density. Sets @n_flips, if given. */
QfProblem *bench_scrambled_board (QfSize size, double density, gint64 *n_flips);
/* The same for any @rules, with half the tiles flipped. */
QfProblem *bench_scrambled_under (QfSize size, const QfRules *rules);

/* A temporary file in the judge format, which is deleted when it is freed. */
typedef GFile BenchFile;
BenchFile *bench_file_new (const QfProblem *problem);
void bench_file_free (BenchFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BenchFile, bench_file_free)

typedef struct
{
  double seconds;
  double peak_bytes;
} BenchUsage;

/* The least time and the most memory in @n_runs of @command. */
BenchUsage bench_run_command (const char *const *command, int n_runs);
/* The same in a few runs of `@program @argument @file`. */
BenchUsage bench_run (const char *program, const char *argument, BenchFile *file);
/* The same for `quadflip-cli solve`, on a file of @problem. */
BenchUsage bench_run_solve (const QfProblem *problem);
/* One such run, with no time limit. */
BenchUsage bench_run_proof (const QfProblem *problem);

/* The rows. */
void bench_slikar_solver (void);
void bench_slikar_file (void);
void bench_contest_memory (void);
void bench_fliptile_file (void);
void bench_png_speed (void);
void bench_png_memory (void);
void bench_growth (void);
void bench_fliptile_39 (void);
void bench_fliptile_61 (void);
void bench_fliptile_up_to_78 (void);
void bench_fliptile_up_to_122 (void);
void bench_black_79 (void);
void bench_black_up_to_128 (void);
void bench_parts (void);
void bench_states_proven (void);
void bench_states_pencil (void);
void bench_states_memory (void);
void bench_time_left (void);
void bench_light_scrambles (void);
void bench_large_scramble (void);
void bench_stopping (void);
void bench_best_position (void);
void bench_make_solvable (void);
void bench_painting (void);
void bench_all_answers (void);
void bench_pencil (void);
void bench_pointer_to_frame (void);
void bench_large_selections (void);
void bench_folder (void);
void bench_window_stop (void);
void bench_window_actions (void);
void bench_scan (void);
void bench_fliptile_slides (void);
void bench_large_slides (void);
void bench_slikar_export (void);
void bench_grading (void);
void bench_grading_sources (void);
void bench_first_verdict (void);
void bench_package_memory (void);
void bench_largest_fault (void);
