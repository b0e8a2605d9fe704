#include "steps.h"

#include "chooser.h"
#include "controls.h"
#include "window-support.h"

static int n_judged_answers;

GtkWindow *
get_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

int
count_judged_answers (void)
{
  return n_judged_answers;
}

/* Returns what follows the number and its space. */
static const char *
read_number (const char *text, int *number)
{
  char *end;

  *number = (int) g_ascii_strtoll (text, &end, 10);
  return end + (*end == ' ');
}

static int
to_number (const char *text)
{
  int number;

  read_number (text, &number);
  return number;
}

static gboolean
seed (GtkWindow *top, const char *number)
{
  g_random_set_seed (to_number (number));
  return TRUE;
}

/* However the steps and the jobs interleave, what is shown as current fits the problem. */
static void
judge_shown_answer (QfController *controller)
{
  const QfDisplayState *shown = qf_controller_get_display_state (controller);
  const QfComparison *comparison = qf_display_state_get_comparison (shown);
  g_autoptr (QfAnswer) answer = NULL;
  g_autoptr (QfVerdict) verdict = NULL;

  if (shown->scene_status != QF_SCENE_CURRENT || comparison == NULL ||
      comparison->solution->status == QF_STATUS_UNPROVEN)
    return;

  answer = qf_answer_new_for_solution (comparison->solution);
  verdict = qf_judge (shown->contents->problem, comparison->solution, answer, NULL, NULL);
  g_assert_cmpint (verdict->kind, ==, QF_VERDICT_RIGHT);
  n_judged_answers++;
}

static gboolean
open_window (GtkWindow *top, const char *animated)
{
  QfWindow *window = qf_window_new (GTK_APPLICATION (g_application_get_default ()), NULL);

  g_signal_connect (qf_window_get_controller (window), "notify::display-state",
                    G_CALLBACK (judge_shown_answer), NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", to_number (animated), NULL);
  gtk_window_present (GTK_WINDOW (window));
  qf_test_wait_until (gtk_widget_get_width (GTK_WIDGET (window)) > 0);
  return TRUE;
}

static gboolean
resize (GtkWindow *top, const char *size)
{
  int width, height = to_number (read_number (size, &width));

  gtk_window_set_default_size (top, width, height);
  return TRUE;
}

static gboolean
activate_action (GtkWindow *top, const char *action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  gtk_widget_activate_action_variant (GTK_WIDGET (top), name, target);
  return TRUE;
}

static gboolean
use (GtkWindow *top, const char *arguments)
{
  int choice;
  GtkWidget *control = find_control (top, read_number (arguments, &choice));

  if (control == NULL)
    return FALSE;

  use_control (g_object_ref (control), choice);
  g_object_unref (control);
  return TRUE;
}

static gboolean
ask_to_close (GtkWindow *top, const char *nothing)
{
  gtk_window_close (top);
  return TRUE;
}

static gboolean
destroy (GtkWindow *top, const char *nothing)
{
  gtk_window_destroy (top);
  return TRUE;
}

static gboolean
send_input (GtkWindow *top, const char *commands)
{
  qf_test_drive (commands);
  /* Once the server has answered, it has sent every event that came before. */
  gdk_display_sync (gdk_display_get_default ());
  return TRUE;
}

static gboolean
copy (GtkWindow *top, const char *escaped)
{
  g_autofree char *text = g_strcompress (escaped);

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  return TRUE;
}

static gboolean
write_file (GtkWindow *top, const char *arguments)
{
  g_auto (GStrv) words = g_strsplit (arguments, " ", 2);
  g_autofree char *text = g_strcompress (words[1] != NULL ? words[1] : "");

  g_object_unref (qf_test_file (words[0], text));
  return TRUE;
}

static gboolean
write_photo (GtkWindow *top, const char *name)
{
  g_object_unref (qf_test_photo (name));
  return TRUE;
}

static gboolean
open_file (GtkWindow *top, const char *name)
{
  g_autoptr (GFile) file = qf_test_file (name, NULL);
  g_autofree char *uri = g_file_get_uri (file);

  return gtk_widget_activate_action (GTK_WIDGET (top), "win.open-recent", "s", uri);
}

static gboolean
choose (GtkWindow *top, const char *name)
{
  set_chosen_file (name);
  return TRUE;
}

static void
raise_flag_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static gboolean
let_time_pass (GtkWindow *top, const char *milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (to_number (milliseconds), raise_flag_cb, &over);
  qf_test_wait_until (over);
  return TRUE;
}

static const struct
{
  const char *name;
  gboolean (*take) (GtkWindow *top, const char *arguments);
  gboolean needs_window;
} verbs[] = {
  { "seed", seed },
  { "window", open_window },
  { "size", resize, TRUE },
  { "action", activate_action, TRUE },
  { "use", use, TRUE },
  { "close", ask_to_close, TRUE },
  { "destroy", destroy, TRUE },
  { "input", send_input },
  { "copy", copy },
  { "file", write_file },
  { "photo", write_photo },
  { "open", open_file, TRUE },
  { "choose", choose },
  { "wait", let_time_pass },
};

gboolean
take_step (const char *step)
{
  g_auto (GStrv) words = g_strsplit (step, " ", 2);
  /* A reference would make a dialog outlive its parent, which GTK 4.8 does not survive. */
  GtkWindow *top = get_top_window ();

  for (gsize i = 0; i < G_N_ELEMENTS (verbs); i++)
    if (g_strcmp0 (words[0], verbs[i].name) == 0)
      return (top != NULL || !verbs[i].needs_window) &&
             verbs[i].take (top, words[1] != NULL ? words[1] : "");
  g_error ("This is no step: %s", step);
}
