#include "qf-test-widgets.h"

#include "qf-test.h"

typedef gboolean (*MatchFunc) (GtkWidget *widget, gconstpointer wanted);

static GtkWidget *
find (GtkWidget *widget, MatchFunc matches, gconstpointer wanted)
{
  if (matches (widget, wanted))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = gtk_widget_get_visible (child) ? find (child, matches, wanted) : NULL;

      if (found != NULL)
        return found;
    }
  return NULL;
}

static gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0 ||
         (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text));
}

static gboolean
has_type (GtkWidget *widget, gconstpointer type)
{
  return G_TYPE_CHECK_INSTANCE_TYPE (widget, *(const GType *) type);
}

GtkWidget *
qf_test_find_text (gpointer root, const char *text)
{
  return find (root, has_text, text);
}

gpointer
qf_test_find_type (gpointer root, GType type)
{
  return find (root, has_type, &type);
}

void
qf_test_click (gpointer root, const char *text)
{
  GtkWidget *widget = qf_test_find_text (root, text);

  if (widget == NULL)
    g_error ("Nothing says “%s”", text);

  widget = gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);
  g_assert_true (gtk_widget_is_sensitive (widget));
  g_signal_emit_by_name (widget, "clicked");
}

static void
set_flag_cb (GObject *source, GAsyncResult *result, gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static gboolean
run_xdotool (const char *commands)
{
  g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  /* With this flag GLib need not fork, which is slow under the sanitizers. */
  g_autoptr (GSubprocess) xdotool = g_subprocess_newv (
      (const char *const *) argv,
      G_SUBPROCESS_FLAGS_INHERIT_FDS | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error);
  gboolean done = FALSE;

  g_assert_no_error (error);
  g_subprocess_wait_async (xdotool, NULL, set_flag_cb, &done);
  QF_TEST_WAIT (done, line, qf_test_turn_loop ());
  return g_subprocess_get_successful (xdotool);
}

void
qf_test_drive (const char *commands)
{
  g_assert_true (run_xdotool (commands));
}

void
qf_test_drive_window (const char *pattern, const char *commands)
{
  g_autofree char *line =
      g_strchomp (g_strdup_printf ("search --sync --onlyvisible --name %s %s", pattern, commands));

  /* A search walks through every window, and gives up if any of them closes meanwhile. */
  QF_TEST_WAIT (run_xdotool (line), line, qf_test_turn_loop ());
}

static void
drive_window_of (GtkWidget *widget, const char *commands)
{
  const char *title = gtk_window_get_title (GTK_WINDOW (gtk_widget_get_root (widget)));
  g_autofree char *escaped = g_regex_escape_string (title, -1);
  g_autofree char *pattern = g_strconcat ("^", g_strdelimit (escaped, " ", '.'), "$", NULL);

  /* An earlier window of the same title must be gone for the server too. */
  gdk_display_sync (gtk_widget_get_display (widget));
  qf_test_drive_window (pattern, commands);
}

void
qf_test_focus_window (gpointer widget)
{
  drive_window_of (widget, "windowraise windowfocus --sync");
  qf_test_wait_until (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))));
  qf_test_wait_for_frames (widget);
}

void
qf_test_point_at (gpointer widget, double x, double y)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_point_t point = { x, y };
  g_autofree char *commands = NULL;

  g_assert_true (gtk_widget_compute_point (widget, window, &point, &point));
  gtk_native_get_surface_transform (GTK_NATIVE (window), &x, &y);
  commands =
      g_strdup_printf ("mousemove --window %%1 %d %d", (int) (x + point.x), (int) (y + point.y));
  drive_window_of (widget, commands);
}

static gboolean
count_frame_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  int *frames_left = data;

  return --*frames_left > 0;
}

void
qf_test_wait_for_frames (gpointer widget)
{
  /* A tick comes before its frame's layout, and a layout may ask for one more. */
  int frames_left = 3;

  /* Once the server has answered, it has sent every event that came before. */
  gdk_display_sync (gtk_widget_get_display (widget));
  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (widget)), count_frame_cb,
                                &frames_left, NULL);
  qf_test_wait_until (frames_left == 0);
}
