#include "qf-limits-form.h"

#include "qf-widgets.h"

struct _QfLimitsForm
{
  AdwBin parent_instance;

  AdwComboRow *puzzle_row;
  GtkSpinButton *timeout_button;
  GtkSpinButton *memory_button;
  GtkEditable *files_entry;
  GtkSwitch *unconfined_switch;
};

G_DEFINE_FINAL_TYPE (QfLimitsForm, qf_limits_form, ADW_TYPE_BIN)

static void
qf_limits_form_class_init (QfLimitsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-limits-form.ui");
  gtk_widget_class_bind_template_child (widget_class, QfLimitsForm, puzzle_row);
  gtk_widget_class_bind_template_child (widget_class, QfLimitsForm, timeout_button);
  gtk_widget_class_bind_template_child (widget_class, QfLimitsForm, memory_button);
  gtk_widget_class_bind_template_child (widget_class, QfLimitsForm, files_entry);
  gtk_widget_class_bind_template_child (widget_class, QfLimitsForm, unconfined_switch);
}

static void
qf_limits_form_init (QfLimitsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->timeout_button, QF_MIN_TIMEOUT, QF_MAX_TIMEOUT);
  gtk_spin_button_set_range (self->memory_button, 0, QF_MAX_MEGABYTES);
  qf_puzzle_row_fill (self->puzzle_row, NULL);
}

void
qf_limits_form_fill (QfLimitsForm *self, const QfProgramSetup *setup)
{
  qf_puzzle_row_fill (self->puzzle_row, setup->puzzle);
  gtk_spin_button_set_value (self->timeout_button, setup->timeout);
  gtk_spin_button_set_value (self->memory_button, setup->megabytes);
  gtk_editable_set_text (self->files_entry, setup->files);
  gtk_switch_set_active (self->unconfined_switch, setup->unconfined);
}

void
qf_limits_form_set_puzzle (QfLimitsForm *self, const QfPuzzle *puzzle)
{
  qf_puzzle_row_fill (self->puzzle_row, puzzle);
}

QfProgramSetup
qf_limits_form_read (QfLimitsForm *self)
{
  gtk_spin_button_update (self->timeout_button);
  gtk_spin_button_update (self->memory_button);
  return (QfProgramSetup){ .puzzle = qf_puzzle_row_get_puzzle (self->puzzle_row),
                           .command = "",
                           .timeout = gtk_spin_button_get_value (self->timeout_button),
                           .megabytes = gtk_spin_button_get_value_as_int (self->memory_button),
                           .files = gtk_editable_get_text (self->files_entry),
                           .unconfined = gtk_switch_get_active (self->unconfined_switch) };
}
