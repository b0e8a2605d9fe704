#include "window-support.h"

#include "census.h"
#include "qf-application.h"
#include "toolkit-faults.h"

static GtkApplication *application;

void
window_tests_init (int *argc, char ***argv)
{
  qf_test_use_own_home ();
  g_test_init (argc, argv, NULL);
  application = GTK_APPLICATION (qf_application_new ());
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  census_begin ();
  tolerate_toolkit_faults ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_set_weak_pointer (&fixture->window, qf_window_new (application, NULL));
  fixture->session = g_object_ref (qf_window_get_session (fixture->window));
  activate (fixture, "win.open-example::cat.in");
  gtk_window_present (GTK_WINDOW (fixture->window));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  GList *windows;

  while ((windows = gtk_application_get_windows (application)) != NULL)
    gtk_window_destroy (windows->data);
  g_object_unref (fixture->session);
  census_assert_empty ();
  qf_test_empty_home ();
}

void
window_tests_add (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  window_tests_add_data (path, NULL, test);
}

void
window_tests_add_data (const char *path, gconstpointer data,
                       void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

QfDocument *
get_document (Fixture *fixture)
{
  return qf_session_get_document (fixture->session);
}

GFile *
open_new_file (Fixture *fixture, const char *name, const char *contents)
{
  GFile *file = qf_test_file (name, contents);

  qf_opener_open_file (qf_window_get_opener (fixture->window), file);
  qf_test_wait_until (qf_document_get_origin (get_document (fixture))->file == file);
  return file;
}

void
edit_cells (Fixture *fixture, const char *rows)
{
  g_autoptr (QfProblem) problem =
      qf_test_problem (qf_document_get_problem (get_document (fixture))->puzzle, rows);

  qf_document_edit (get_document (fixture), problem);
}

void
activate (Fixture *fixture, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (fixture->window), name, target));
}

static GtkWidget *
find_window_with (const char *text)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data) && qf_test_find_text (link->data, text) != NULL)
      return link->data;
  return NULL;
}

GtkWidget *
wait_for_text_at (const char *text, const char *file, int line, const char *function)
{
  for (gint64 since = g_get_monotonic_time (); find_window_with (text) == NULL;
       qf_test_turn_loop ())
    qf_test_check_deadline (since, file, line, function, text);
  return find_window_with (text);
}

static gboolean
remove_source_cb (gpointer data)
{
  return G_SOURCE_REMOVE;
}

void
click_and_deliver (GtkWidget *dialog, const char *button)
{
  GSource *idle = g_idle_source_new ();

  qf_test_click (dialog, button);
  /* Outside the main loop, a task returns from an idle source, which runs before this one. */
  g_source_set_priority (idle, G_PRIORITY_DEFAULT + 1);
  g_source_set_callback (idle, remove_source_cb, NULL, NULL);
  g_source_attach (idle, NULL);
  qf_test_wait_until (g_source_is_destroyed (idle));
  g_source_unref (idle);
}
