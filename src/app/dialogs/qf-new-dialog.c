#include "qf-new-dialog.h"

#include <glib/gi18n-lib.h>

#include "qf-size-rows.h"

#define PUZZLE_KEY "qf-puzzle"

struct _QfNewDialog
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *puzzle_group;
  AdwPreferencesGroup *size_group;
  QfSizeRows *size_rows;

  const QfPuzzle *puzzle;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfNewDialog, qf_new_dialog, ADW_TYPE_WINDOW)

static void
puzzle_toggled_cb (QfNewDialog *self, GtkCheckButton *radio)
{
  const QfPuzzle *puzzle = g_object_get_data (G_OBJECT (radio), PUZZLE_KEY);
  g_autofree char *note = g_strdup_printf (_ ("Contest inputs go up to %d × %d"),
                                           puzzle->contest_max_side, puzzle->contest_max_side);

  if (!gtk_check_button_get_active (radio))
    return;

  self->puzzle = puzzle;
  adw_preferences_group_set_description (self->size_group, note);
  qf_size_rows_offer (self->size_rows, puzzle, puzzle->max_side,
                      (QfSize){ puzzle->default_side, puzzle->default_side });
}

static GtkCheckButton *
add_puzzle (QfNewDialog *self, const QfPuzzle *puzzle, GtkCheckButton *group)
{
  GtkCheckButton *radio =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "group", group, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", puzzle->name, "subtitle", _ (puzzle->tagline),
                    "activatable-widget", radio, "focusable", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (radio), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  puzzle->name, -1);
  g_object_set_data (G_OBJECT (radio), PUZZLE_KEY, (gpointer) puzzle);
  g_signal_connect_swapped (radio, "toggled", G_CALLBACK (puzzle_toggled_cb), self);
  adw_action_row_add_prefix (row, GTK_WIDGET (radio));
  adw_preferences_group_add (self->puzzle_group, GTK_WIDGET (row));
  return radio;
}

static void
create_cb (QfNewDialog *self)
{
  g_autoptr (QfGrid) cells = qf_grid_new (qf_size_rows_get_size (self->size_rows));
  g_autoptr (QfProblem) problem = qf_problem_new (self->puzzle, cells, NULL, NULL);

  g_signal_emit (self, chosen_signal, 0, problem);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qf_new_dialog_class_init (QfNewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", QF_TYPE_NEW_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, QF_TYPE_PROBLEM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, puzzle_group);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, size_group);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
qf_new_dialog_init (QfNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->size_rows = qf_size_rows_new (self->size_group);
}

QfNewDialog *
qf_new_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle)
{
  QfNewDialog *self = g_object_new (QF_TYPE_NEW_DIALOG, "transient-for", parent, NULL);
  GtkCheckButton *radio = NULL;

  for (int i = 0; qf_puzzles[i] != NULL; i++)
    {
      radio = add_puzzle (self, qf_puzzles[i], radio);
      gtk_check_button_set_active (radio, qf_puzzles[i] == puzzle);
    }
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return self;
}
