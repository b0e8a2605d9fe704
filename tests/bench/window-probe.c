/* window-probe strokes|selections FILE: runs the real application on FILE, works it with real input
 * on the display that it is given, and prints a line of figures. */

#include <sys/resource.h>

#include "bench.h"
#include "qf-application.h"
#include "qf-canvas.h"
#include "qf-controller.h"
#include "qf-test-widgets.h"
#include "qf-test.h"

#define N_STROKES 6
#define N_MOVES 16
#define MOVE_PIXELS 12
#define CLOSE_CELL_PIXELS 8.0
#define PULSE_MS 5

typedef struct
{
  const char *script;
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

static gboolean
shows_file (Probe *self)
{
  self->window = GTK_WIDGET (gtk_application_get_active_window (self->application));
  self->canvas = self->window != NULL ? qf_test_find_type (self->window, QF_TYPE_CANVAS) : NULL;
  if (self->canvas == NULL || !gtk_widget_get_mapped (self->canvas))
    return FALSE;

  self->view_model = qf_canvas_get_view_model (QF_CANVAS (self->canvas));
  return get_problem (self)->size.rows >= BENCH_SMALL_SIDE;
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
  else
    probe_selections (self);

  /* Closing would ask about the changes. */
  exit (0);
}

int
main (int argc, char **argv)
{
  Probe probe = { argv[1], .delays = g_array_new (FALSE, FALSE, sizeof (double)) };

  g_assert_cmpint (argc, ==, 3);
  qf_test_use_own_home ();
  probe.application = GTK_APPLICATION (qf_application_new ());
  g_idle_add_once (run_script_cb, &probe);
  return g_application_run (G_APPLICATION (probe.application), argc - 1, argv + 1);
}
