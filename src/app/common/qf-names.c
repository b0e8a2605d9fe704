#include "qf-names.h"

static GtkWidget *
find_last (GtkWidget *widget, GType type)
{
  GtkWidget *found = NULL;

  if (G_OBJECT_TYPE (widget) == type)
    return widget;
  /* The button inside it takes its name. */
  if (GTK_IS_MENU_BUTTON (widget))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_prev_sibling (child))
    found = find_last (child, type);
  return found;
}

void
qf_name_part (gpointer widget, GType type, const char *name)
{
  GtkWidget *part = find_last (widget, type);

  if (part != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (part), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
name_items (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  GtkWidget *label = gtk_widget_get_first_child (widget);

  if (!g_str_equal (gtk_widget_get_css_name (widget), "modelbutton"))
    {
      for (GtkWidget *child = label; child != NULL; child = gtk_widget_get_next_sibling (child))
        name_items (child);
      return;
    }

  while (label != NULL && !GTK_IS_LABEL (label))
    label = gtk_widget_get_next_sibling (label);
  if (label == NULL)
    return;

  gtk_accessible_reset_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (GTK_LABEL (label)), -1);
}

static void
focus_moved_cb (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (menu != NULL)
    name_items (menu);
}

void
qf_name_menu_items (GtkWindow *window)
{
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (focus_moved_cb), NULL);
}
