#include "qf-size-rows.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

struct _QfSizeRows
{
  GObject parent_instance;

  AdwComboRow *side_row;
  GtkSpinButton *rows;
  GtkSpinButton *columns;

  GArray *sides; /* of int: the listed side lengths; empty unless the grids are square */
  gboolean filling;
};

static guint size_chosen_signal;

G_DEFINE_FINAL_TYPE (QfSizeRows, qf_size_rows, G_TYPE_OBJECT)

static void
changed_cb (QfSizeRows *self)
{
  if (!self->filling)
    g_signal_emit (self, size_chosen_signal, 0);
}

static void
qf_size_rows_finalize (GObject *object)
{
  g_array_unref (QF_SIZE_ROWS (object)->sides);

  G_OBJECT_CLASS (qf_size_rows_parent_class)->finalize (object);
}

static void
qf_size_rows_class_init (QfSizeRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_size_rows_finalize;

  size_chosen_signal = qf_signal_new_plain ("size-chosen", QF_TYPE_SIZE_ROWS);
}

static void
qf_size_rows_init (QfSizeRows *self)
{
  self->sides = g_array_new (FALSE, FALSE, sizeof (int));
}

/* A NULL @title hides the row. */
static void
name_row (GtkSpinButton *spin, const char *title)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (spin), ADW_TYPE_ACTION_ROW);
  g_autoptr (GString) name = g_string_new (title);

  gtk_widget_set_visible (row, title != NULL);
  if (title == NULL)
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  g_string_replace (name, "_", "", 1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (spin), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}

GtkSpinButton *
qf_add_spin_row (AdwPreferencesGroup *group, const char *title, int least, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-underline", TRUE, "activatable-widget", spin, NULL);

  gtk_widget_set_valign (spin, GTK_ALIGN_CENTER);
  /* A spin button lacks this property, so set it on the text widget inside. */
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activates-default", TRUE, NULL);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);

  /* The row itself takes no focus, so that Tab goes straight from one number to the next. */
  gtk_widget_set_focusable (row, FALSE);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), spin);
  adw_preferences_group_add (group, row);
  name_row (GTK_SPIN_BUTTON (spin), title);
  return GTK_SPIN_BUTTON (spin);
}

void
qf_size_rows_rename (QfSizeRows *self, const char *first, const char *second)
{
  name_row (self->rows, first);
  name_row (self->columns, second);
}

QfSizeRows *
qf_size_rows_new (AdwPreferencesGroup *group)
{
  QfSizeRows *self = g_object_new (QF_TYPE_SIZE_ROWS, NULL);

  self->side_row =
      g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("_Size"), "use-underline", TRUE, NULL);
  qf_follow (self, self->side_row, "notify::selected", changed_cb);
  adw_preferences_group_add (group, GTK_WIDGET (self->side_row));

  self->rows = qf_add_spin_row (group, _ ("Ro_ws"), 1, QF_GRID_MAX_SIDE);
  self->columns = qf_add_spin_row (group, _ ("C_olumns"), 1, QF_GRID_MAX_SIDE);
  qf_follow (self, self->rows, "value-changed", changed_cb);
  qf_follow (self, self->columns, "value-changed", changed_cb);
  g_object_set_data_full (G_OBJECT (group), "qf-size-rows", self, g_object_unref);
  return self;
}

static void
list_sides (QfSizeRows *self, const QfPuzzle *puzzle, int max_side, int selected_side)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  for (int side = 1; side <= max_side; side++)
    {
      side = puzzle->round_size_up ((QfSize){ side, side }).rows;
      selected += side < selected_side;
      g_array_append_val (self->sides, side);
      /* Translators: the size of a grid, rows by columns. */
      gtk_string_list_take (labels, g_strdup_printf (_ ("%d × %d"), side, side));
    }
  adw_combo_row_set_model (self->side_row, G_LIST_MODEL (labels));
  adw_combo_row_set_selected (self->side_row, selected);
}

void
qf_size_rows_offer (QfSizeRows *self, const QfPuzzle *puzzle, int max_side, QfSize size)
{
  gboolean square = puzzle->text.header_numbers == 1;

  self->filling = TRUE;
  g_array_set_size (self->sides, 0);
  if (square)
    list_sides (self, puzzle, max_side, size.rows);
  gtk_spin_button_set_range (self->rows, 1, max_side);
  gtk_spin_button_set_range (self->columns, 1, max_side);
  gtk_spin_button_set_value (self->rows, size.rows);
  gtk_spin_button_set_value (self->columns, size.columns);
  gtk_widget_set_visible (GTK_WIDGET (self->side_row), square);
  qf_size_rows_rename (self, square ? NULL : _ ("Ro_ws"), square ? NULL : _ ("C_olumns"));
  self->filling = FALSE;
}

QfSize
qf_size_rows_get_size (QfSizeRows *self)
{
  if (self->sides->len > 0)
    {
      int side = g_array_index (self->sides, int, adw_combo_row_get_selected (self->side_row));

      return (QfSize){ side, side };
    }

  gtk_spin_button_update (self->rows);
  gtk_spin_button_update (self->columns);
  return (QfSize){ gtk_spin_button_get_value_as_int (self->rows),
                   gtk_spin_button_get_value_as_int (self->columns) };
}
