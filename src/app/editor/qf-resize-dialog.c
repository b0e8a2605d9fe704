#include "qf-resize-dialog.h"

#include <glib/gi18n.h>

#include "model/qf-signals.h"

struct _QfResizeDialog
{
  AdwMessageDialog parent_instance;

  AdwComboRow *side_row;
  GtkStringList *side_labels;
  GtkWidget *rows_row;
  GtkWidget *columns_row;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkCheckButton *scale;

  QfEditor *editor;
  GArray *sides; /* of int, for a puzzle of square grids; else empty */
};

G_DEFINE_FINAL_TYPE (QfResizeDialog, qf_resize_dialog, ADW_TYPE_MESSAGE_DIALOG)

static QfSize
get_size (QfResizeDialog *self)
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

static void
resize_cb (QfResizeDialog *self)
{
  QfFit fit = gtk_check_button_get_active (self->scale) ? QF_FIT_SCALE : QF_FIT_PAD;

  qf_editor_perform (self->editor,
                     (QfOperation){ QF_OPERATION_RESIZE, .size = get_size (self), .fit = fit });
}

static void
enter_cb (QfResizeDialog *self)
{
  resize_cb (self);
  gtk_window_close (GTK_WINDOW (self));
}

static void
offer_squares (QfResizeDialog *self, const QfProblem *problem)
{
  for (int side = 0; side < problem->puzzle->max_side;)
    {
      g_autofree char *label = NULL;

      side = problem->puzzle->round_size_up ((QfSize){ side + 1, side + 1 }).rows;
      label = g_strdup_printf (_("%d × %d"), side, side);
      g_array_append_val (self->sides, side);
      gtk_string_list_append (self->side_labels, label);
      if (side == problem->size.rows)
        adw_combo_row_set_selected (self->side_row, self->sides->len - 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->side_row), TRUE);
}

static void
offer_rectangles (QfResizeDialog *self, const QfProblem *problem)
{
  int max_side = problem->puzzle->max_side;

  if (!qf_rules_is_plain (&problem->rules))
    {
      max_side = QF_RULES_MAX_SIDE;
      adw_message_dialog_format_body (
          ADW_MESSAGE_DIALOG (self), _("A board with holes or other rules can be at most %d × %d"),
                                        max_side, max_side);
    }

  gtk_spin_button_set_range (self->rows, 1, max_side);
  gtk_spin_button_set_range (self->columns, 1, max_side);
  gtk_spin_button_set_value (self->rows, problem->size.rows);
  gtk_spin_button_set_value (self->columns, problem->size.columns);
  gtk_widget_set_visible (self->rows_row, TRUE);
  gtk_widget_set_visible (self->columns_row, TRUE);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->rows));
}

static void
qf_resize_dialog_finalize (GObject *object)
{
  QfResizeDialog *self = QF_RESIZE_DIALOG (object);

  g_clear_object (&self->editor);
  g_array_unref (self->sides);

  G_OBJECT_CLASS (qf_resize_dialog_parent_class)->finalize (object);
}

static void
qf_resize_dialog_class_init (QfResizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_resize_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-resize-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, side_row);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, side_labels);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, rows_row);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, columns_row);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, scale);
  gtk_widget_class_bind_template_callback (widget_class, resize_cb);
}

static void
qf_resize_dialog_init (QfResizeDialog *self)
{
  self->sides = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));

  /* A spin button of GTK 4.8 keeps Enter to itself. */
  qf_follow (self, gtk_editable_get_delegate (GTK_EDITABLE (self->rows)), "activate", enter_cb);
  qf_follow (self, gtk_editable_get_delegate (GTK_EDITABLE (self->columns)), "activate", enter_cb);
}

QfResizeDialog *
qf_resize_dialog_new (GtkWindow *parent, QfEditor *editor)
{
  QfResizeDialog *self = g_object_new (QF_TYPE_RESIZE_DIALOG, "transient-for", parent, NULL);
  const QfProblem *problem = qf_editor_get_problem (editor);

  self->editor = g_object_ref (editor);
  if (problem->puzzle->text.header_numbers == 1)
    offer_squares (self, problem);
  else
    offer_rectangles (self, problem);
  return self;
}
