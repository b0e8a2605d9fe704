#include <gio/gunixinputstream.h>
#include <glib-unix.h>
#include <glib/gstdio.h>

#include "qf-controller.h"
#include "qf-safe-toast.h"
#include "qf-toasts.h"
#include "qf-versions.h"
#include "window-support.h"

#define RESOURCES "/io/github/quadflip/Quadflip/"

static GtkApplication *
get_application (Fixture *fixture)
{
  return gtk_window_get_application (GTK_WINDOW (fixture->window));
}

static char *
read_resource (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCES, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return g_strdup (g_bytes_get_data (bytes, NULL));
}

/* The compiler cannot see a widget or a property in a template that this GTK lacks. */
static void
test_templates (Fixture *fixture, gconstpointer data)
{
  static const char *const actions[] = {
    "win.new",     "win.show-guide", "win.show-help-overlay",          "app.about",
    "edit.resize", "program.test",   "win.open-example::all-black.in",
  };
  g_autoptr (GRegex) template = g_regex_new ("<template class=\"(\\w+)\"", 0, 0, NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (RESOURCES, 0, NULL);
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();
  int n_templates = 0;

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *text = g_str_has_suffix (names[i], ".ui") ? read_resource (names[i]) : NULL;
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *class_name = NULL;
      GtkWidget *widget;

      if (text == NULL || !g_regex_match (template, text, 0, &match))
        continue;

      class_name = g_match_info_fetch (match, 1);
      g_test_message ("%s", class_name);
      widget = g_object_ref_sink (
          g_object_new (gtk_builder_get_type_from_name (builder, class_name), NULL));
      if (GTK_IS_WINDOW (widget))
        gtk_window_destroy (GTK_WINDOW (widget));
      g_assert_finalize_object (widget);
      n_templates++;
    }
  g_assert_cmpint (n_templates, >, 10);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    activate (fixture, actions[i]);
}

static void
test_keys_are_listed (Fixture *fixture, gconstpointer data)
{
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (get_application (fixture));
  g_autofree char *listing = read_resource ("gtk/help-overlay.ui");

  g_assert_cmpuint (g_strv_length (actions), >, 30);
  for (int i = 0; actions[i] != NULL; i++)
    {
      g_auto (GStrv) keys =
          gtk_application_get_accels_for_action (get_application (fixture), actions[i]);
      g_autofree char *by_name = g_markup_printf_escaped (">%s<", actions[i]);
      g_autofree char *by_key = g_markup_printf_escaped (">%s<", keys[0]);

      if (strstr (listing, by_name) == NULL && strstr (listing, by_key) == NULL)
        g_test_fail_printf ("%s is not in the shortcuts window", actions[i]);
    }
}

static void
test_close_during_search (Fixture *fixture, gconstpointer data)
{
  g_autoptr (QfGrid) blank = qf_grid_new ((QfSize){ 159, 159 });
  g_autoptr (QfProblem) empty = qf_problem_new (&qf_fliptile, blank, NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (QfGrid) cells = qf_fliptile.scramble (empty, 0.5, rand);
  g_autoptr (QfProblem) hard = qf_problem_with_cells (empty, cells);

  qf_document_edit (get_document (fixture), hard);
  wait_for_text ("Stop");
  activate (fixture, "win.close");
  answer ("Save Changes?", "Discard");
  qf_test_wait_until (fixture->window == NULL);
}

static void
test_picture_is_no_answer (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1, 1);
  g_autoptr (GdkTexture) picture = gdk_texture_new_for_pixbuf (pixbuf);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (GTK_WIDGET (fixture->window)), picture);
  activate (fixture, "answer.paste");
  wait_for_text ("The clipboard holds no text to take as an answer");
}

/* In GTK 4.22 the relation hides the name. */
static void
test_menu_item_keeps_its_name (Fixture *fixture, gconstpointer data)
{
  GtkWidget *header = qf_test_find_type (fixture->window, ADW_TYPE_HEADER_BAR);
  GtkWidget *item;

  gtk_menu_button_popup (qf_test_find_type (header, GTK_TYPE_MENU_BUTTON));
  item = gtk_window_get_focus (GTK_WINDOW (fixture->window));
  g_assert_cmpstr (gtk_widget_get_css_name (item), ==, "modelbutton");

  g_object_set (item, "accel", "F2", NULL);
  if (qf_gtk_is_before (10))
    {
      g_test_skip ("This GTK names its menu items itself");
      return;
    }
  g_assert_true (
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_PROPERTY_LABEL));
  g_assert_false (gtk_test_accessible_has_relation (GTK_ACCESSIBLE (item),
                                                    GTK_ACCESSIBLE_RELATION_LABELLED_BY));
}

/* Without animations, the overlay lets go of a toast the moment it is dismissed. */
static void
test_toast_retired_twice (Fixture *fixture, gconstpointer data)
{
  GtkWidget *title = gtk_label_new ("Brief");
  AdwToast *toast = qf_safe_toast_new (title);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  g_object_add_weak_pointer (G_OBJECT (toast), (gpointer *) &toast);
  adw_toast_set_timeout (toast, 0);
  adw_toast_overlay_add_toast (qf_test_find_type (fixture->window, ADW_TYPE_TOAST_OVERLAY), toast);
  qf_test_wait_until (gtk_widget_get_mapped (title));

  g_object_ref (toast);
  qf_safe_toast_dismiss (toast);
  qf_safe_toast_dismiss (toast);
  g_object_unref (toast);
  qf_test_wait_until (toast == NULL);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

/* A frame so late that one toast's coming and going would both end in it. */
static void
test_toasts_on_a_slow_machine (Fixture *fixture, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  wait_for_text ("cat.in");
  qf_show_toast (GTK_WIDGET (fixture->window), "First");
  qf_show_toast (GTK_WIDGET (fixture->window), "<Second>");
  g_usleep (G_USEC_PER_SEC * 7 / 10);
  qf_test_wait_until (qf_test_find_text (fixture->window, "First") == NULL);
  wait_for_text ("<Second>");
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

/* Starts a reading that never ends by itself, and returns its stream. */
static GInputStream *
open_silent_pipe (Fixture *fixture, int *writer)
{
  QfOpenRequest *request = qf_open_request_new (QF_SOURCE_FILES);
  GInputStream *stream;
  int ends[2];

  g_assert_true (g_unix_open_pipe (ends, FD_CLOEXEC, NULL));
  *writer = ends[1];
  stream = g_unix_input_stream_new (ends[0], TRUE);
  request->stream = g_object_ref (stream);
  request->stream_name = g_strdup ("pipe");
  qf_opener_open (qf_window_get_opener (fixture->window), request);
  wait_for_text ("Opening “pipe”");
  return stream;
}

static void
wait_until_dropped (gpointer object)
{
  g_object_add_weak_pointer (object, &object);
  g_object_unref (object);
  qf_test_wait_until (object == NULL);
}

static void
test_cancel_reading (Fixture *fixture, gconstpointer data)
{
  int writer;
  GInputStream *stream = open_silent_pipe (fixture, &writer);

  qf_test_click (fixture->window, "Cancel");
  wait_until_dropped (stream);
  g_assert_cmpstr (qf_document_get_origin (get_document (fixture))->name, ==, "cat.in");
  g_close (writer, NULL);
}

static void
test_close_during_reading (Fixture *fixture, gconstpointer data)
{
  int writer;
  GInputStream *stream = open_silent_pipe (fixture, &writer);

  activate (fixture, "win.close");
  wait_until_dropped (stream);
  g_assert_null (fixture->window);
  g_close (writer, NULL);
}

/* The fixture finds any page that is leaked. */
static void
test_guide_pages_turned_quickly (Fixture *fixture, gconstpointer data)
{
  GtkWidget *guide;

  activate (fixture, "win.show-guide");
  guide = wait_for_text ("A Painter With One Rule");
  for (int i = 0; i < 3; i++)
    qf_test_click (guide, i % 2 == 0 ? "Lights Out" : "Quadtree Painting");
  g_assert_true (wait_for_text ("One Flip Turns Five Tiles") == guide);
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/window/templates", test_templates);
  window_tests_add ("/window/keys-are-listed", test_keys_are_listed);
  window_tests_add ("/window/close-during-search", test_close_during_search);
  window_tests_add ("/window/picture-is-no-answer", test_picture_is_no_answer);
  window_tests_add ("/window/menu-item-keeps-its-name", test_menu_item_keeps_its_name);
  window_tests_add ("/window/toast-retired-twice", test_toast_retired_twice);
  window_tests_add ("/window/toasts-on-a-slow-machine", test_toasts_on_a_slow_machine);
  window_tests_add ("/window/cancel-reading", test_cancel_reading);
  window_tests_add ("/window/close-during-reading", test_close_during_reading);
  window_tests_add ("/window/guide-pages-turned-quickly", test_guide_pages_turned_quickly);
  return g_test_run ();
}
