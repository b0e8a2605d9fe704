#include "qf-canvas.h"
#include "qf-controller.h"
#include "qf-crop-view.h"
#include "qf-reach-pad.h"
#include "window-support.h"

/* Tab reaches every control, and stops on nothing else. */

typedef struct
{
  const char *path;
  const char *actions[4];
  const char *landmark; /* a text in the window that the actions lead to */
} Place;

static const Place places[] = {
  { "/keyboard/slikar", { "view.mode::swipe" }, "Steps" },
  { "/keyboard/answers", { "answer.draw" }, "Done" },
  { "/keyboard/goal", { "win.open-example::smile.txt" }, "Goal" },
  { "/keyboard/play", { "win.open-example::fliptile-sample.in", "edit.play" }, "Restart" },
  { "/keyboard/new", { "win.new" }, "Create" },
  { "/keyboard/resize", { "win.open-example::heart.in", "edit.resize" }, "Pad or Crop" },
  { "/keyboard/test", { "program.test" }, "Choose a Program" },
  { "/keyboard/guide", { "win.show-guide" }, "What the Marks Mean" },
};

static gboolean
is_control (GtkWidget *widget)
{
  /* Any other row of settings only holds its control. */
  if (ADW_IS_PREFERENCES_ROW (widget))
    return ADW_IS_COMBO_ROW (widget);
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_SCALE (widget) || GTK_IS_EXPANDER (widget) || QF_IS_CROP_VIEW (widget) ||
         GTK_IS_TEXT (widget);
}

/* Other keys work these: the arrows, or the window manager's. */
static gboolean
has_its_own_keys (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return GTK_IS_WINDOW_CONTROLS (widget) || QF_IS_REACH_PAD (widget) ||
         (GTK_IS_BUTTON (widget) && GTK_IS_SPIN_BUTTON (parent)) ||
         (GTK_IS_CHECK_BUTTON (widget) && !gtk_check_button_get_active (GTK_CHECK_BUTTON (widget)));
}

static void
complain (GtkWidget *widget, const char *fault)
{
  g_printerr ("Tab %s a %s in a %s\n", fault, G_OBJECT_TYPE_NAME (widget),
              G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widget)));
  g_test_fail ();
}

static void
check_reached (GtkWidget *widget, GHashTable *stops)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
          GTK_ACCESSIBLE_ROLE_PRESENTATION ||
      has_its_own_keys (widget))
    return;

  if (is_control (widget) && !g_hash_table_contains (stops, widget))
    complain (widget, "misses");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_reached (child, stops);
}

/* Goes once round @scope, which is a window or a popover. */
static void
check_tab_order (GtkWidget *scope)
{
  g_autoptr (GHashTable) stops = g_hash_table_new (NULL, NULL);
  GtkRoot *root = gtk_widget_get_root (scope);
  GtkWidget *stop;

  /* Tab goes by where the widgets are. */
  qf_test_wait_for_frames (scope);
  g_signal_emit_by_name (root, "move-focus", GTK_DIR_TAB_FORWARD);
  while (g_hash_table_add (stops, stop = gtk_root_get_focus (root)))
    {
      if (!is_control (stop) && !QF_IS_CANVAS (stop) && !GTK_IS_SCROLLED_WINDOW (stop))
        complain (stop, "stops on");
      g_signal_emit_by_name (root, "move-focus", GTK_DIR_TAB_FORWARD);
    }

  g_assert_cmpuint (g_hash_table_size (stops), >, 1);
  check_reached (scope, stops);
}

static void
test_place (Fixture *fixture, gconstpointer data)
{
  const Place *place = data;

  for (int i = 0; place->actions[i] != NULL; i++)
    {
      activate (fixture, place->actions[i]);
      qf_test_wait_until (qf_controller_is_settled (qf_window_get_controller (fixture->window)));
    }
  check_tab_order (wait_for_text (place->landmark));
}

static void
test_rules (Fixture *fixture, gconstpointer data)
{
  activate (fixture, "win.open-example::ring.txt");
  qf_test_click (wait_for_text ("Rules"), "Rules");
  check_tab_order (wait_for_text ("Another Shape"));
}

static void
test_start_page (Fixture *fixture, gconstpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (fixture->window), "app.new-window", NULL);
  check_tab_order (wait_for_text ("Draw a Picture"));
}

static void
test_import (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) photo = qf_test_photo ("grey.png");

  qf_opener_open_file (qf_window_get_opener (fixture->window), photo);
  check_tab_order (wait_for_text ("Dithering"));
}

static void
test_keys_outlive_a_submenu (Fixture *fixture, gconstpointer data)
{
  AdwSplitButton *button = qf_test_find_type (fixture->window, ADW_TYPE_SPLIT_BUTTON);

  qf_test_wait_for_frames (button);
  adw_split_button_popup (button);
  g_object_set (adw_split_button_get_popover (button), "visible-submenu", "Lights Out Examples",
                NULL);
  adw_split_button_popdown (button);
  qf_test_wait_for_frames (button);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (fixture->window))));
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    window_tests_add_data (places[i].path, &places[i], test_place);
  window_tests_add ("/keyboard/rules", test_rules);
  window_tests_add ("/keyboard/start-page", test_start_page);
  window_tests_add ("/keyboard/import", test_import);
  window_tests_add ("/keyboard/keys-outlive-a-submenu", test_keys_outlive_a_submenu);

  return g_test_run ();
}
