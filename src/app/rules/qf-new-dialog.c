#include "qf-new-dialog.h"

#include <glib/gi18n-lib.h>

#include "qf-pictured-button.h"
#include "qf-presets.h"
#include "qf-settings.h"
#include "qf-size-rows.h"

#define PICTURE_SIZE 66

struct _QfNewDialog
{
  QfDialog parent_instance;

  GtkFlowBox *presets;
  AdwPreferencesGroup *numbers_group;
  GtkToggleButton *buttons[QF_N_PRESETS];
  QfSizeRows *size_rows;
  GtkSpinButton *states;

  GSettings *settings;
  QfPresetChoice last;
  const QfPreset *preset;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfNewDialog, qf_new_dialog, QF_TYPE_DIALOG)

static int
get_states (QfNewDialog *self)
{
  return self->preset->states > 0 ? gtk_spin_button_get_value_as_int (self->states) : 0;
}

static void
offer_numbers (QfNewDialog *self, QfSize numbers)
{
  const QfPreset *preset = self->preset;

  qf_size_rows_offer (self->size_rows, preset->puzzle,
                      qf_preset_get_max_number (preset, get_states (self)), numbers);
  if (preset->second_title != NULL)
    qf_size_rows_rename (self->size_rows,
                         preset->first_title != NULL ? _ (preset->first_title) : NULL,
                         _ (preset->second_title));
}

/* The largest allowed size shrinks as the number of states grows. */
static void
states_changed_cb (QfNewDialog *self)
{
  if (self->preset != NULL)
    offer_numbers (self, qf_size_rows_get_size (self->size_rows));
}

static void
offer (QfNewDialog *self, const QfPreset *preset)
{
  QfPresetChoice choice =
      preset == self->last.preset ? self->last : qf_preset_choice_start (preset);

  self->preset = NULL;
  gtk_spin_button_set_value (self->states, choice.states);
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->states), ADW_TYPE_ACTION_ROW),
                          preset->states > 0);
  self->preset = preset;
  adw_preferences_group_set_description (self->numbers_group, _ (preset->summary));
  offer_numbers (self, choice.numbers);
}

static void
preset_toggled_cb (QfNewDialog *self, GtkToggleButton *button)
{
  for (int i = 0; i < QF_N_PRESETS; i++)
    if (button == self->buttons[i] && gtk_toggle_button_get_active (button))
      offer (self, &qf_presets[i]);
}

static void
add_preset (QfNewDialog *self, int index)
{
  g_autoptr (QfDiagram) picture = qf_preset_dup_picture (&qf_presets[index]);
  GtkWidget *button = qf_pictured_button_new (PICTURE_SIZE);

  qf_pictured_button_show (button, picture, _ (qf_presets[index].title));
  self->buttons[index] = GTK_TOGGLE_BUTTON (button);
  if (index > 0)
    gtk_toggle_button_set_group (self->buttons[index], self->buttons[0]);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (preset_toggled_cb), self);
  gtk_flow_box_append (self->presets, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
create_cb (QfNewDialog *self)
{
  g_autoptr (QfProblem) problem = NULL;
  QfPresetChoice choice;

  gtk_spin_button_update (self->states);
  choice =
      (QfPresetChoice){ self->preset, qf_size_rows_get_size (self->size_rows), get_states (self) };
  problem = qf_preset_choice_make (&choice);
  qf_preset_choice_remember (&choice, self->settings);
  g_signal_emit (self, chosen_signal, 0, problem);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qf_new_dialog_finalize (GObject *object)
{
  g_object_unref (QF_NEW_DIALOG (object)->settings);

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
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, presets);
  gtk_widget_class_bind_template_child (widget_class, QfNewDialog, numbers_group);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
}

static void
qf_new_dialog_init (QfNewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = qf_settings_new ();
  self->last = qf_preset_choice_recall (self->settings);

  self->size_rows = qf_size_rows_new (self->numbers_group);
  self->states = qf_add_spin_row (self->numbers_group, _ ("_States of a Tile"), 2, QF_MAX_STATES);
  g_signal_connect_swapped (self->states, "value-changed", G_CALLBACK (states_changed_cb), self);
  for (int i = 0; i < QF_N_PRESETS; i++)
    add_preset (self, i);
}

static void
choose (QfNewDialog *self, const QfPreset *preset)
{
  gtk_toggle_button_set_active (self->buttons[preset - qf_presets], TRUE);
}

QfNewDialog *
qf_new_dialog_new (GtkWindow *parent, const QfPuzzle *puzzle)
{
  QfNewDialog *self = g_object_new (QF_TYPE_NEW_DIALOG, "transient-for", parent, NULL);
  const QfPreset *preset = self->last.preset;

  if (preset == NULL || preset->puzzle != puzzle)
    for (preset = qf_presets; preset->puzzle != puzzle;)
      preset++;
  choose (self, preset);
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return self;
}

void
qf_new_dialog_recall (QfNewDialog *self)
{
  if (self->last.preset != NULL)
    choose (self, self->last.preset);
}
