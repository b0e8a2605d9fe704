/* The window and its dialogs, at the sizes that people give them. */

#include "qf-layout.h"
#include "qf-settings.h"
#include "qf-side-pages.h"
#include "qf-workspace.h"
#include "window-support.h"

typedef struct
{
  const char *path;
  const char *actions[4];
  const char *dialog; /* a text in the dialog that they open, or NULL */
} State;

static const State states[] = {
  { "/layout/fits/picture" },
  { "/layout/fits/drawn-answer", { "answer.draw" } },
  { "/layout/fits/no-sidebar", { "win.show-sidebar" } },
  { "/layout/fits/board", { "win.open-example::heart.in" } },
  { "/layout/fits/goal", { "win.open-example::smile.txt" } },
  { "/layout/fits/impossible", { "win.open-example::impossible.in" } },
  { "/layout/fits/play", { "win.open-example::heart.in", "edit.play" } },
  { "/layout/fits/program", { "program.test" } },
  { "/layout/fits/new", { "win.new" }, "Create" },
  { "/layout/fits/resize", { "edit.resize" }, "Pad or Crop" },
  { "/layout/fits/export", { "export.save" }, "Cancel" },
  { "/layout/fits/package", { "export.package" }, "Cancel" },
  { "/layout/fits/import", { "win.open-example::heart.in", "win.copy-as::slikar" }, "Cancel" },
  { "/layout/fits/guide", { "win.show-guide" }, "What the Marks Mean" },
};

static graphene_rect_t
get_bounds (Fixture *fixture, GType type)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (qf_test_find_type (fixture->window, type),
                                            GTK_WIDGET (fixture->window), &bounds));
  return bounds;
}

static void
shrink (Fixture *fixture)
{
  GtkWidget *layout = qf_test_find_type (fixture->window, QF_TYPE_LAYOUT);

  qf_test_wait_for_frames (layout);
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 1, 1);
  qf_test_wait_until (qf_layout_is_narrow (QF_LAYOUT (layout)));
  qf_test_wait_for_frames (layout);
}

static void
assert_is_smallest (GtkWidget *window)
{
  qf_test_wait_for_frames (window);
  g_assert_cmpint (gtk_widget_get_width (window), <=, QF_LEAST_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (window), <=, QF_LEAST_HEIGHT);
}

static void
test_fits (Fixture *fixture, gconstpointer data)
{
  const State *state = data;
  g_autoptr (GSettings) settings = qf_settings_new ();

  shrink (fixture);
  for (int i = 0; state->actions[i] != NULL; i++)
    {
      qf_test_wait_until (qf_controller_is_settled (qf_window_get_controller (fixture->window)));
      activate (fixture, state->actions[i]);
    }
  qf_test_wait_until (qf_controller_is_settled (qf_window_get_controller (fixture->window)));

  assert_is_smallest (GTK_WIDGET (fixture->window));
  if (state->dialog != NULL)
    assert_is_smallest (wait_for_text (state->dialog));
  g_settings_reset (settings, "show-sidebar");
}

static void
test_sidebar_never_covers (Fixture *fixture, gconstpointer data)
{
  graphene_rect_t workspace, sidebar;

  qf_test_wait_for_frames (fixture->window);
  workspace = get_bounds (fixture, QF_TYPE_WORKSPACE);
  sidebar = get_bounds (fixture, QF_TYPE_SIDE_PAGES);
  g_assert_cmpfloat (sidebar.origin.x, ==, workspace.origin.x + workspace.size.width);
  g_assert_cmpfloat (sidebar.origin.y, ==, workspace.origin.y);

  shrink (fixture);
  workspace = get_bounds (fixture, QF_TYPE_WORKSPACE);
  sidebar = get_bounds (fixture, QF_TYPE_SIDE_PAGES);
  g_assert_cmpfloat (sidebar.origin.y, ==, workspace.origin.y + workspace.size.height);
  g_assert_cmpfloat (sidebar.size.width, ==, workspace.size.width);
}

static void
test_picture_gets_more_height (Fixture *fixture, gconstpointer data)
{
  float under_picture;

  shrink (fixture);
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), QF_LEAST_WIDTH, 600);
  qf_test_wait_until (gtk_widget_get_height (GTK_WIDGET (fixture->window)) > 550);
  qf_test_wait_for_frames (fixture->window);
  under_picture = get_bounds (fixture, QF_TYPE_SIDE_PAGES).size.height;
  g_assert_cmpfloat (under_picture, <, 170);

  activate (fixture, "win.open-example::heart.in");
  qf_test_wait_until (get_bounds (fixture, QF_TYPE_SIDE_PAGES).size.height > under_picture);
}

static void
test_buttons_move_into_menu (Fixture *fixture, gconstpointer data)
{
  static const char *const pairs[][2] = { { "Open", "Open…" },
                                          { "New Grid", "New Grid…" },
                                          { "Redo", "Redo" } };
  GtkWidget *header = qf_test_find_type (fixture->window, ADW_TYPE_HEADER_BAR);
  GtkMenuButton *menu = GTK_MENU_BUTTON (qf_test_find_text (header, "Main Menu"));

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_nonnull (qf_test_find_text (header, pairs[i][0]));

  shrink (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_null (qf_test_find_text (header, pairs[i][0]));
  gtk_menu_button_popup (menu);
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    g_assert_nonnull (qf_test_find_text (menu, pairs[i][1]));
  gtk_menu_button_popdown (menu);
}

static void
test_headline_without_sidebar (Fixture *fixture, gconstpointer data)
{
  GtkWidget *workspace = qf_test_find_type (fixture->window, QF_TYPE_WORKSPACE);

  wait_for_text ("41 pixels differ");
  g_assert_null (qf_test_find_text (workspace, "41 pixels differ"));
  activate (fixture, "win.show-sidebar");
  g_assert_nonnull (qf_test_find_text (workspace, "41 pixels differ"));
  activate (fixture, "win.show-sidebar");
}

static void
assert_goal_is_said_once (Fixture *fixture)
{
  static const char goal[] = "Make every tile white";
  GtkWidget *header = qf_test_find_type (fixture->window, ADW_TYPE_HEADER_BAR);
  GtkWidget *pages = qf_test_find_type (fixture->window, QF_TYPE_SIDE_PAGES);

  wait_for_text (goal);
  g_assert_true (qf_test_find_text (header, goal) == NULL || pages == NULL ||
                 qf_test_find_text (pages, goal) == NULL);
}

static void
test_goal_stays_on_screen (Fixture *fixture, gconstpointer data)
{
  static const char *const steps[] = { "win.open-example::heart.in", "win.show-sidebar",
                                       "win.show-sidebar", "program.test", "program.close" };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      activate (fixture, steps[i]);
      assert_goal_is_said_once (fixture);
    }
}

static void
test_is_remembered (Fixture *fixture, gconstpointer data)
{
  static const char *const keys[] = { "show-sidebar", "window-width", "window-height" };
  g_autoptr (GSettings) settings = qf_settings_new ();
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (fixture->window));
  QfWindow *next;
  int width, height;

  activate (fixture, "win.show-sidebar");
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 1111, 555);
  activate (fixture, "win.close");

  next = qf_window_new (application, &qf_slikar);
  gtk_window_get_default_size (GTK_WINDOW (next), &width, &height);
  g_assert_cmpint (width, ==, 1111);
  g_assert_cmpint (height, ==, 555);
  g_assert_null (qf_test_find_type (next, QF_TYPE_SIDE_PAGES));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_settings_reset (settings, keys[i]);
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  window_tests_add ("/layout/sidebar-never-covers", test_sidebar_never_covers);
  window_tests_add ("/layout/picture-gets-more-height", test_picture_gets_more_height);
  window_tests_add ("/layout/buttons-move-into-menu", test_buttons_move_into_menu);
  window_tests_add ("/layout/headline-without-sidebar", test_headline_without_sidebar);
  window_tests_add ("/layout/goal-stays-on-screen", test_goal_stays_on_screen);
  window_tests_add ("/layout/is-remembered", test_is_remembered);
  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    window_tests_add_data (states[i].path, &states[i], test_fits);
  return g_test_run ();
}
