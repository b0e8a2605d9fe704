#include "qf-pictured-button.h"

GtkWidget *
qf_pictured_button_new (int picture_size)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_box_append (GTK_BOX (content), qf_figure_new_thumbnail (picture_size));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars",
                                                   9, "justify", GTK_JUSTIFY_CENTER, NULL));
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, NULL);
}

void
qf_pictured_button_show (GtkWidget *button, const QfDiagram *picture, const char *label)
{
  GtkWidget *content = gtk_button_get_child (GTK_BUTTON (button));

  qf_figure_set_diagram (QF_FIGURE (gtk_widget_get_first_child (content)), picture);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (content)), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}
