#include "qf-dialog.h"

#include "qf-clicks.h"
#include "qf-focus.h"
#include "qf-layout.h"

/* Leaves the edges of the parent visible around a dialog. */
#define MARGIN 24

G_DEFINE_TYPE (QfDialog, qf_dialog, ADW_TYPE_WINDOW)

/* Limits @length to the room available. A @length of 0 or less means the natural size, and is kept
 * if that fits. */
static int
fit_length (GtkWindow *dialog, GtkOrientation orientation, int for_size, int length)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (dialog));
  int least = orientation == GTK_ORIENTATION_HORIZONTAL ? QF_LEAST_WIDTH : QF_LEAST_HEIGHT;
  int room = MAX (gtk_widget_get_size (parent, orientation) - MARGIN, least);
  int wanted = length;

  if (length <= 0 && gtk_window_get_child (dialog) != NULL)
    gtk_widget_measure (gtk_window_get_child (dialog), orientation, for_size, NULL, &wanted, NULL,
                        NULL);
  return wanted > room ? room : length;
}

void
qf_fit_to_parent (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  int width, height, least_width;

  if (parent == NULL || gtk_widget_get_width (GTK_WIDGET (parent)) == 0)
    return;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_widget_measure (gtk_window_get_child (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &least_width,
                      NULL, NULL, NULL);
  width = fit_length (dialog, GTK_ORIENTATION_HORIZONTAL, -1, width);
  height = fit_length (dialog, GTK_ORIENTATION_VERTICAL, width > 0 ? MAX (width, least_width) : -1,
                       height);
  gtk_window_set_default_size (dialog, width, height);
}

static void
qf_dialog_show (GtkWidget *widget)
{
  qf_fit_to_parent (GTK_WINDOW (widget));

  GTK_WIDGET_CLASS (qf_dialog_parent_class)->show (widget);
}

static void
qf_dialog_class_init (QfDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->show = qf_dialog_show;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  g_type_ensure (QF_TYPE_LAYOUT);
}

static void
qf_dialog_init (QfDialog *self)
{
  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
  qf_keep_focus_on_screen (GTK_WINDOW (self));
  qf_keep_quick_clicks (GTK_WINDOW (self));
}
