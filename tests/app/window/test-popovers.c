/* Popovers under a real pointer, and in a window that is destroyed. */

#include "qf-clicks.h"
#include "window-support.h"

typedef struct
{
  GtkWidget *window;
  GtkMenuButton *button;
  GtkWidget *menu;
  GtkWidget *beneath; /* what the menu covers */
  int n_clicks;
} Stage;

static void
count_cb (int *count)
{
  ++*count;
}

/* As the progress bar of a search does. */
static gboolean
animate_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (widget);
  return G_SOURCE_CONTINUE;
}

static void
set_up (Stage *self, gconstpointer data)
{
  g_autoptr (GMenu) items = g_menu_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (int i = 0; i < 6; i++)
    g_menu_append (items, "An item of the menu", "window.minimize");
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", items, NULL);
  self->menu = GTK_WIDGET (gtk_menu_button_get_popover (self->button));
  self->beneath = g_object_new (GTK_TYPE_BUTTON, "vexpand", TRUE, NULL);
  g_signal_connect_swapped (self->beneath, "clicked", G_CALLBACK (count_cb), &self->n_clicks);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->button));
  gtk_box_append (GTK_BOX (box), self->beneath);

  self->window = g_object_new (GTK_TYPE_WINDOW, "child", box, "title", "popovers", "decorated",
                               FALSE, "default-width", 300, "default-height", 300, NULL);
  qf_keep_quick_clicks (GTK_WINDOW (self->window));
  gtk_window_present (GTK_WINDOW (self->window));
  qf_test_focus_window (self->window);
}

static void
tear_down (Stage *self, gconstpointer data)
{
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));
}

static void
open_menu (Stage *self)
{
  gtk_menu_button_popup (self->button);
  qf_test_wait_until (gtk_widget_get_mapped (self->menu));
  qf_test_wait_for_frames (self->window);
}

static void
test_closed_during_animation (Stage *self, gconstpointer data)
{
  gtk_widget_add_tick_callback (self->beneath, animate_cb, NULL, NULL);
  for (int round = 1; round <= 3; round++)
    {
      open_menu (self);
      qf_test_point_at (self->beneath, 150 + round, 60);
      qf_test_wait_for_frames (self->window);
      qf_test_drive ("key Escape");
      qf_test_wait_until (!gtk_widget_get_visible (self->menu));
      qf_test_wait_for_frames (self->window);

      qf_test_drive ("click 1");
      qf_test_wait_until (self->n_clicks == round);
    }
}

static void
test_open_when_its_window_goes (Stage *self, gconstpointer data)
{
  open_menu (self);
  g_object_add_weak_pointer (G_OBJECT (self->menu), (gpointer *) &self->menu);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->window)));
  qf_test_wait_until (self->menu == NULL);
}

static void
test_nested_when_their_window_goes (Stage *self, gconstpointer data)
{
  GtkWidget *text = gtk_text_new ();
  GtkWidget *context_menu;

  self->menu = g_object_new (GTK_TYPE_POPOVER, "child", text, NULL);
  gtk_menu_button_set_popover (self->button, self->menu);
  open_menu (self);
  gtk_widget_activate_action (text, "menu.popup", NULL);
  context_menu = gtk_widget_get_last_child (text);
  g_assert_true (GTK_IS_POPOVER (context_menu));
  qf_test_wait_until (gtk_widget_get_mapped (context_menu));
  qf_test_wait_for_frames (self->window);

  g_object_add_weak_pointer (G_OBJECT (self->menu), (gpointer *) &self->menu);
  g_object_add_weak_pointer (G_OBJECT (context_menu), (gpointer *) &context_menu);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->window)));
  qf_test_wait_until (self->menu == NULL && context_menu == NULL);
}

int
main (int argc, char **argv)
{
  window_tests_init (&argc, &argv);
  g_test_add ("/popovers/closed-during-animation", Stage, NULL, set_up,
              test_closed_during_animation, tear_down);
  g_test_add ("/popovers/open-when-its-window-goes", Stage, NULL, set_up,
              test_open_when_its_window_goes, tear_down);
  g_test_add ("/popovers/nested-when-their-window-goes", Stage, NULL, set_up,
              test_nested_when_their_window_goes, tear_down);
  return g_test_run ();
}
