#include "qf-resize-dialog.h"

#include <glib/gi18n.h>

#include "qf-size-rows.h"

struct _QfResizeDialog
{
  AdwMessageDialog parent_instance;

  AdwPreferencesGroup *size_group;
  QfSizeRows *size_rows;
  GtkCheckButton *scale;

  QfEditor *editor;
};

G_DEFINE_FINAL_TYPE (QfResizeDialog, qf_resize_dialog, ADW_TYPE_MESSAGE_DIALOG)

static void
resize_cb (QfResizeDialog *self)
{
  QfSize size = qf_size_rows_get_size (self->size_rows);
  QfFitMode fit = gtk_check_button_get_active (self->scale) ? QF_FIT_SCALE : QF_FIT_PAD;

  qf_editor_perform (self->editor, (QfOperation){ QF_OPERATION_RESIZE, .size = size, .fit = fit });
}

static void
qf_resize_dialog_finalize (GObject *object)
{
  QfResizeDialog *self = QF_RESIZE_DIALOG (object);

  g_clear_object (&self->editor);

  G_OBJECT_CLASS (qf_resize_dialog_parent_class)->finalize (object);
}

static void
qf_resize_dialog_class_init (QfResizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_resize_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-resize-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, size_group);
  gtk_widget_class_bind_template_child (widget_class, QfResizeDialog, scale);
  gtk_widget_class_bind_template_callback (widget_class, resize_cb);
}

static void
qf_resize_dialog_init (QfResizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->size_rows = qf_size_rows_new (self->size_group);
}

QfResizeDialog *
qf_resize_dialog_new (GtkWindow *parent, QfEditor *editor)
{
  QfResizeDialog *self = g_object_new (QF_TYPE_RESIZE_DIALOG, "transient-for", parent, NULL);
  const QfProblem *problem = qf_editor_get_problem (editor);
  int max_side = qf_problem_get_max_side (problem);

  if (!qf_problem_is_plain (problem))
    adw_message_dialog_format_body (ADW_MESSAGE_DIALOG (self),
                                    _ ("A board with these rules can be at most %d × %d"), max_side,
                                    max_side);
  if (problem->wired != NULL)
    {
      GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (self->scale), ADW_TYPE_ACTION_ROW);

      adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ ("Wires cannot be stretched"));
      gtk_widget_set_sensitive (row, FALSE);
    }

  self->editor = g_object_ref (editor);
  qf_size_rows_offer (self->size_rows, problem->puzzle, max_side, problem->size);
  return self;
}
