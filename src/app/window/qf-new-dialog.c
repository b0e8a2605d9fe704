#include "qf-new-dialog.h"

#include <glib/gi18n-lib.h>

#define PUZZLE_KEY "qf-puzzle"

struct _QfNewDialog
{
  AdwWindow parent_instance;

  AdwPreferencesGroup *puzzle_group;
  AdwPreferencesGroup *size_group;
  AdwComboRow *side_row;
  GtkWidget *rows_row;
  GtkSpinButton *rows;
  GtkSpinButton *columns;

  const QfPuzzle *puzzle;
  GArray *sides; /* those in the side row, for a puzzle whose grids are square */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfNewDialog, qf_new_dialog, ADW_TYPE_WINDOW)

static gboolean
is_square (const QfPuzzle *puzzle)
{
  return puzzle->text.header_numbers == 1;
}

static void
list_sides (QfNewDialog *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  g_array_set_size (self->sides, 0);
  for (int side = 1; side <= self->puzzle->max_side; side++)
    {
      side = self->puzzle->round_size_up ((QfSize){ side, side }).rows;
      if (side == self->puzzle->default_side)
        selected = self->sides->len;
      g_array_append_val (self->sides, side);
      gtk_string_list_take (labels, g_strdup_printf ("%d × %d", side, side));
    }
  adw_combo_row_set_model (self->side_row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->side_row, selected);
}

static void
puzzle_toggled_cb (QfNewDialog *self, GtkCheckButton *radio)
{
  const QfPuzzle *puzzle = g_object_get_data (G_OBJECT (radio), PUZZLE_KEY);
  GtkSpinButton *spins[] = { self->rows, self->columns };
  g_autofree char *note = g_strdup_printf (_("Contest inputs go up to %d × %d"),
                                              puzzle->contest_max_side, puzzle->contest_max_side);

  if (!gtk_check_button_get_active (radio))
    return;

  self->puzzle = puzzle;
  adw_preferences_group_set_description (self->size_group, note);
  gtk_widget_set_visible (GTK_WIDGET (self->side_row), is_square (puzzle));
  gtk_widget_set_visible (self->rows_row, !is_square (puzzle));
  if (is_square (puzzle))
    list_sides (self);
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      gtk_spin_button_set_range (spins[i], 1, puzzle->max_side);
      gtk_spin_button_set_value (spins[i], puzzle->default_side);
    }
}

static GtkCheckButton *
add_puzzle (QfNewDialog *self, const QfPuzzle *puzzle, GtkCheckButton *group)
{
  GtkCheckButton *radio =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "group", group, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", puzzle->name, "subtitle",
                                    _(puzzle->tagline), "activatable-widget", radio, NULL);

  g_object_set_data (G_OBJECT (radio), PUZZLE_KEY, (gpointer) puzzle);
  g_signal_connect_swapped (radio, "toggled", G_CALLBACK (puzzle_toggled_cb), self);
  adw_action_row_add_prefix (row, GTK_WIDGET (radio));
  adw_preferences_group_add (self->puzzle_group, GTK_WIDGET (row));
  return radio;
}

static QfSize
get_size (QfNewDialog *self)
{
  if (is_square (self->puzzle))
    {
      int side = g_array_index (self->sides, int, adw_combo_row_get_selected (self->side_row));

      return (QfSize){ side, side };
    }

  /* A number that is still being typed counts. */
  gtk_spin_button_update (self->rows);
  gtk_spin_button_update (self->columns);
  return (QfSize){ gtk_spin_button_get_value_as_int (self->rows),
                   gtk_spin_button_get_value_as_int (self->columns) };
}

static void
create_cb (QfNewDialog *self)
{
  g_autoptr (QfGrid) cells = qf_grid_new (get_size (self));
  g_autoptr (QfProblem) problem = qf_problem_new (self->puzzle, cells, NULL, NULL);

  g_signal_emit (self, chosen_signal, 0, problem);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qf_new_dialog_finalize (GObject *object)
{
  g_array_unref (QF_NEW_DIALOG (object)->sides);

  G_OBJECT_CLASS (qf_new_dialog_parent_class)->finalize (object);
}

static void
qf_new_dialog_class_init (QfNewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_new_dialog_finalize;
  chosen_signal = g_signal_new ("chosen", QF_TYPE_NEW_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, QF_TYPE_PROBLEM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-new-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, puzzle_group);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, size_group);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, side_row);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, rows_row);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, columns);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
qf_new_dialog_init (QfNewDialog *self)
{
  self->sides = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A spin button has no such property, but the text inside it does. */
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->rows)), "activates-default", TRUE,
                NULL);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (self->columns)), "activates-default", TRUE,
                NULL);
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
