/* window-probe strokes|selections|folder FILE: runs the real application on FILE, works it with
 * real input on the display that it is given, and prints a line of figures.
 *
 * window-probe steps FILE STEP…: prints two figures for each step, which is an action's detailed
 * name, “open PATH”, “click TEXT”, “input XDOTOOL-COMMANDS” or “close” for the dialogs. */

#include <math.h>
#include <sys/resource.h>

#include "bench.h"
#include "qf-application.h"
#include "qf-canvas.h"
#include "qf-controller.h"
#include "qf-test-files.h"
#include "qf-test-widgets.h"
#include "qf-test.h"
#include "qf-window.h"
#include "qf-write.h"

#define N_STROKES 6
#define N_MOVES 16
#define MOVE_PIXELS 12
#define CLOSE_CELL_PIXELS 8.0
#define PULSE_MS 5
#define N_STEPS 20
/* The application is idle after this many pulses that took less processor time than this each. */
#define N_IDLE_PULSES 4
#define IDLE_PULSE_MS 30
#define IDLE_SECONDS 0.001

typedef struct
{
  const char *script;
  char **steps;
  GtkApplication *application;
  GtkWidget *window;
  GtkWidget *canvas;
  QfViewModel *view_model;

  double event_time;  /* of the pointer event that awaits its frame, or 0 */
  QfProblem *problem; /* as it was before that event */
  GArray *delays;     /* from each event that drew something to its frame */

  double last_pulse, longest_stall;
} Probe;

static const QfProblem *
get_problem (Probe *self)
{
  return qf_editor_get_problem (qf_view_model_get_editor (self->view_model));
}

static gboolean
event_cb (Probe *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (self->event_time == 0 && (type == GDK_BUTTON_PRESS || type == GDK_MOTION_NOTIFY))
    {
      self->event_time = bench_now ();
      qf_problem_assign (&self->problem, get_problem (self));
    }
  return GDK_EVENT_PROPAGATE;
}

static void
painted_cb (Probe *self)
{
  double delay = bench_now () - self->event_time;

  if (self->event_time != 0 && !qf_problem_equal (self->problem, get_problem (self)))
    g_array_append_val (self->delays, delay);
  self->event_time = 0;
}

static void
settle (Probe *self)
{
  qf_test_wait_until (!qf_editor_is_busy (qf_view_model_get_editor (self->view_model)) &&
                      qf_controller_is_settled (qf_view_model_get_controller (self->view_model)));
  qf_test_drive ("sleep 0.05");
}

static void
go_to_start (Probe *self, int stroke)
{
  QfBox box = qf_view_model_get_grid_box (self->view_model);
  graphene_point_t point = { box.left + MOVE_PIXELS * (stroke + 1), box.top + MOVE_PIXELS };
  g_autofree char *line = NULL;
  double x, y;

  g_assert_true (gtk_widget_compute_point (self->canvas, self->window, &point, &point));
  gtk_native_get_surface_transform (GTK_NATIVE (self->window), &x, &y);
  line = g_strdup_printf ("getwindowfocus mousemove --window %%1 %d %d", (int) (x + point.x),
                          (int) (y + point.y));
  qf_test_drive (line);
}

/* Moves are far enough apart for a small picture's answer to be painted between them, so that its
 * frames hold the stroke alone. A stroke does not wait for the answer to the one before. */
static void
time_strokes (Probe *self)
{
  g_autoptr (GString) stroke = g_string_new ("mousedown 1 sleep 0.06");
  double *delays;

  for (int i = 0; i < N_MOVES; i++)
    g_string_append_printf (stroke, " mousemove_relative %d %d sleep 0.06", MOVE_PIXELS,
                            MOVE_PIXELS);
  g_string_append (stroke, " mouseup 1");

  settle (self);
  g_array_set_size (self->delays, 0);
  for (int i = 0; i < N_STROKES; i++)
    {
      go_to_start (self, i);
      qf_test_drive (stroke->str);
    }

  g_assert_cmpuint (self->delays->len, >, N_STROKES * N_MOVES / 4);
  delays = &g_array_index (self->delays, double, 0);
  g_print ("%f %f ", bench_percentile (delays, (int) self->delays->len, 50),
           bench_percentile (delays, (int) self->delays->len, 95));
}

static void
probe_strokes (Probe *self)
{
  GtkEventController *spy = gtk_event_controller_legacy_new ();
  QfCamera *camera = qf_view_model_get_camera (self->view_model);

  gtk_event_controller_set_propagation_phase (spy, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (spy, "event", G_CALLBACK (event_cb), self);
  gtk_widget_add_controller (self->window, spy);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (self->window), "after-paint",
                            G_CALLBACK (painted_cb), self);

  time_strokes (self);
  qf_camera_zoom (camera, CLOSE_CELL_PIXELS / qf_camera_get_viewport (camera)->cell_size, 0, 0);
  time_strokes (self);
}

static gboolean
pulse_cb (gpointer data)
{
  Probe *self = data;
  double now = bench_now ();

  self->longest_stall = MAX (self->longest_stall, now - self->last_pulse);
  self->last_pulse = now;
  return G_SOURCE_CONTINUE;
}

static void
work_and_report (Probe *self, const char *const *commands)
{
  struct rusage usage;

  for (int i = 0; commands[i] != NULL; i++)
    {
      qf_test_drive (commands[i]);
      settle (self);
    }

  getrusage (RUSAGE_SELF, &usage);
  g_print ("%f %f ", self->longest_stall, (double) usage.ru_maxrss * 1024);
}

static void
probe_selections (Probe *self)
{
  static const char *const held[] = { "key ctrl+a keydown Right sleep 3 keyup Right", NULL };
  static const char *const others[] = {
    "key --repeat 16 --repeat-delay 150 Down",
    "keydown ctrl keydown i sleep 3 keyup i keyup ctrl",
    "key ctrl+x",
    "key ctrl+v sleep 2",
    "keydown ctrl keydown z sleep 2 keyup z keyup ctrl",
    NULL,
  };

  self->last_pulse = bench_now ();
  g_timeout_add (PULSE_MS, pulse_cb, self);
  work_and_report (self, held);
  g_assert_cmpint (qf_editor_get_selection (qf_view_model_get_editor (self->view_model)).column, >,
                   20);
  work_and_report (self, others);
}

/* Makes a folder of @n_files links to the open file, each with a link to its right output. */
static GFile *
make_folder (Probe *self, GFile *input, int n_files)
{
  g_autofree char *name = g_strdup_printf ("%d-files", n_files);
  GFile *folder = qf_test_file (name, NULL);
  g_autoptr (GFile) output = g_file_get_child (folder, "right");
  g_autoptr (QfSolution) solution = qf_slikar.solve (get_problem (self), NULL, NULL);
  g_autoptr (QfAnswer) answer = qf_answer_new_for_solution (solution);
  g_autoptr (GBytes) text = qf_answer_to_bytes (get_problem (self), answer);

  g_assert_true (g_file_make_directory_with_parents (folder, NULL, NULL));
  g_assert_true (g_file_set_contents (g_file_peek_path (output), g_bytes_get_data (text, NULL),
                                      (gssize) g_bytes_get_size (text), NULL));
  for (int i = 0; i < 2 * n_files; i++)
    {
      g_autofree char *link_name = g_strdup_printf (i % 2 == 0 ? "%d.in" : "%d.out", i / 2);
      g_autoptr (GFile) link = g_file_get_child (folder, link_name);

      g_assert_true (g_file_make_symbolic_link (
          link, g_file_peek_path (i % 2 == 0 ? input : output), NULL, NULL));
    }
  return folder;
}

static void
frame_painted_cb (gboolean *painted)
{
  *painted = TRUE;
}

/* The time from @start until a document other than @old is painted with its answer. */
static double
time_until_shown (Probe *self, QfDocument *old, double start)
{
  QfController *controller = qf_view_model_get_controller (self->view_model);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (self->window);
  gboolean painted = FALSE;

  while (qf_controller_get_document (controller) == old || !qf_controller_is_settled (controller))
    g_main_context_iteration (NULL, TRUE);

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (frame_painted_cb), &painted);
  gtk_widget_queue_draw (self->canvas);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (clock, &painted);
  return bench_now () - start;
}

/* Opens a folder, and steps through it while its rows fill in. Returns the peak memory. */
static double
go_through_folder (Probe *self, GFile *input, int n_files, double *listing, double *steps)
{
  QfSession *session = qf_window_get_session (QF_WINDOW (self->window));
  g_autoptr (GFile) folder = make_folder (self, input, n_files);
  struct rusage usage;

  for (int i = -1; i < N_STEPS; i++)
    {
      g_autoptr (QfDocument) old = g_object_ref (qf_session_get_document (session));
      double start = bench_now ();

      if (i < 0)
        qf_opener_open_file (qf_window_get_opener (QF_WINDOW (self->window)), folder);
      else
        gtk_widget_activate_action (self->window, "program.next-test", NULL);
      *(i < 0 ? listing : &steps[i]) = time_until_shown (self, old, start);
    }

  while (qf_grid_folder_get_totals (qf_session_get_folder (session)).n_read < (guint) n_files)
    g_main_context_iteration (NULL, TRUE);
  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024;
}

static void
probe_folder (Probe *self)
{
  QfSession *session = qf_window_get_session (QF_WINDOW (self->window));
  g_autoptr (GFile) input =
      g_object_ref (qf_document_get_origin (qf_session_get_own (session))->file);
  double listing, steps[N_STEPS];
  double small = go_through_folder (self, input, BENCH_SMALL_FOLDER, &listing, steps);
  double large = go_through_folder (self, input, BENCH_LARGE_FOLDER, &listing, steps);

  g_print ("%f %f %f %f ", listing, bench_percentile (steps, N_STEPS, 95), small, large);
}

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec * 1e-9;
}

/* The newest dialog, or else the main window. */
static GtkWidget *
get_front_window (Probe *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_visible (link->data) && gtk_window_get_transient_for (link->data) != NULL)
      return link->data;
  return self->window;
}

static void
take_step (Probe *self, const char *step)
{
  const char *argument = strchr (step, ' ') != NULL ? strchr (step, ' ') + 1 : "";
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argument);
  g_autoptr (GVariant) target = NULL;
  g_autofree char *action = NULL;

  if (g_str_has_prefix (step, "open "))
    qf_opener_open_file (qf_window_get_opener (QF_WINDOW (self->window)), file);
  else if (g_str_has_prefix (step, "click "))
    qf_test_click (get_front_window (self), argument);
  else if (g_str_has_prefix (step, "input "))
    qf_test_drive (argument);
  else if (g_str_equal (step, "close"))
    while (get_front_window (self) != self->window)
      gtk_window_destroy (GTK_WINDOW (get_front_window (self)));
  else if (!g_action_parse_detailed_name (step, &action, &target, NULL) ||
           !gtk_widget_activate_action_variant (self->canvas, action, target))
    g_error ("There is no action “%s”", step);
}

static gboolean
set_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

/* Runs the main loop until all threads are idle. Returns the longest iteration's processor time. */
static double
run_until_idle (void)
{
  double longest = 0;

  for (int n_idle = 0; n_idle < N_IDLE_PULSES;)
    {
      double start = read_clock (CLOCK_PROCESS_CPUTIME_ID);
      gboolean pulsed = FALSE;

      g_timeout_add (IDLE_PULSE_MS, set_flag_cb, &pulsed);
      while (!pulsed)
        {
          double before = read_clock (CLOCK_THREAD_CPUTIME_ID);

          g_main_context_iteration (NULL, TRUE);
          longest = fmax (longest, read_clock (CLOCK_THREAD_CPUTIME_ID) - before);
        }
      n_idle = read_clock (CLOCK_PROCESS_CPUTIME_ID) - start < IDLE_SECONDS ? n_idle + 1 : 0;
    }
  return longest;
}

/* Prints the processor time of each step in all threads, and its longest hold on the main loop. */
static void
probe_steps (Probe *self)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, NULL);
  run_until_idle ();
  for (char **step = self->steps; *step != NULL; step++)
    {
      double start = read_clock (CLOCK_PROCESS_CPUTIME_ID);
      double stall = read_clock (CLOCK_THREAD_CPUTIME_ID);

      take_step (self, *step);
      stall = read_clock (CLOCK_THREAD_CPUTIME_ID) - stall;
      stall = fmax (stall, run_until_idle ());
      g_print ("%f %f ", read_clock (CLOCK_PROCESS_CPUTIME_ID) - start, stall);
    }
}

static gboolean
shows_file (Probe *self)
{
  self->window = GTK_WIDGET (gtk_application_get_active_window (self->application));
  self->canvas = self->window != NULL ? qf_test_find_type (self->window, QF_TYPE_CANVAS) : NULL;
  if (self->canvas == NULL || !gtk_widget_get_mapped (self->canvas))
    return FALSE;

  self->view_model = qf_canvas_get_view_model (QF_CANVAS (self->canvas));
  return *self->steps != NULL || get_problem (self)->size.rows >= BENCH_SMALL_SIDE;
}

static void
run_script_cb (gpointer data)
{
  Probe *self = data;

  qf_test_wait_until (shows_file (self));
  qf_test_drive_window ("quadflip-bench", "windowfocus --sync");
  settle (self);
  g_print (BENCH_FIGURES);
  if (g_str_equal (self->script, "strokes"))
    probe_strokes (self);
  else if (g_str_equal (self->script, "folder"))
    probe_folder (self);
  else if (g_str_equal (self->script, "steps"))
    probe_steps (self);
  else
    probe_selections (self);

  /* Closing would ask about the changes. */
  exit (0);
}

int
main (int argc, char **argv)
{
  Probe probe = { argv[1], argv + 3, .delays = g_array_new (FALSE, FALSE, sizeof (double)) };

  g_assert_cmpint (argc, >=, 3);
  qf_test_use_own_home ();
  probe.application = GTK_APPLICATION (qf_application_new ());
  g_idle_add_once (run_script_cb, &probe);
  return g_application_run (G_APPLICATION (probe.application), 3,
                            (char *[]){ argv[0], (char *) "--standalone", argv[2], NULL });
}
