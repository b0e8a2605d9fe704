#include "qf-focus.h"

#include "qf-signals.h"

static void
move_focus_out (GtkWidget *focus)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (focus));

  if (window == NULL || !gtk_widget_get_mapped (window))
    return;

  for (GtkWidget *around = focus; around != NULL; around = gtk_widget_get_parent (around))
    if (gtk_widget_get_mapped (around) && gtk_widget_grab_focus (around) &&
        gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (window))))
      return;
  gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
}

static void
focus_moved_cb (GSignalGroup *signals, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;
  g_autoptr (GtkWidget) last = g_signal_group_dup_target (signals);

  g_signal_group_set_target (signals, focus);
  if (menu != NULL && !gtk_widget_get_visible (menu))
    move_focus_out (focus);
  else if (focus == NULL && last != NULL && !gtk_widget_is_sensitive (last))
    move_focus_out (last);
}

void
qf_keep_focus_on_screen (GtkWindow *window)
{
  GSignalGroup *signals = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect_after (signals, "unmap", G_CALLBACK (move_focus_out), NULL);
  g_object_set_data_full (G_OBJECT (window), "qf-focus-signals", signals, g_object_unref);
  qf_follow (signals, window, "notify::focus-widget", focus_moved_cb);
}
