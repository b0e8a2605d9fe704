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
