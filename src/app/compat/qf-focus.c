#include "qf-focus.h"

#include "qf-versions.h"

void
qf_move_focus_out (GtkWidget *focus)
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
focus_moved_cb (GtkWindow *window, GParamSpec *pspec, GWeakRef *last_focus)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;
  g_autoptr (GtkWidget) last = g_weak_ref_get (last_focus);

  g_weak_ref_set (last_focus, focus);
  if (menu != NULL && !gtk_widget_get_visible (menu) && qf_gtk_is_before (22))
    qf_move_focus_out (focus);
  else if (focus == NULL && last != NULL && !gtk_widget_is_sensitive (last))
    qf_move_focus_out (last);
}

static void
free_weak_ref (gpointer weak_ref, GClosure *closure)
{
  g_weak_ref_clear (weak_ref);
  g_free (weak_ref);
}

void
qf_keep_focus_on_screen (GtkWindow *window)
{
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (focus_moved_cb),
                         g_new0 (GWeakRef, 1), free_weak_ref, G_CONNECT_DEFAULT);
}
