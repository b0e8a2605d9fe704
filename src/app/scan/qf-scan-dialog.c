#include "qf-scan-dialog.h"

#include "qf-layout.h"
#include "qf-scan-view.h"
#include "qf-signals.h"
#include "qf-swatches.h"
#include "qf-widgets.h"

struct _QfScanDialog
{
  QfDialog parent_instance;

  GtkWidget *solve_button;
  QfScanView *view;
  GtkWidget *next_button;
  GtkLabel *status;
  QfSwatches *goals;
  GtkWidget *drawn_row;
  GtkCheckButton *same, *drawn;
  GtkAdjustment *rows, *columns, *n_states;
  GtkSwitch *slanted, *keeps_rules;
  GtkWidget *order_row;
  QfSwatches *order;
  AdwActionRow *rules_row;

  QfScanEditor *scan_editor; /* NULL after disposal */
  gboolean filling;
};

static guint chosen_signal;
static guint declined_signal;

G_DEFINE_FINAL_TYPE (QfScanDialog, qf_scan_dialog, QF_TYPE_DIALOG)

static gboolean
is_listening (QfScanDialog *self)
{
  return self->scan_editor != NULL && !self->filling;
}

static void
update_status (QfScanDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (QfProblem) problem = NULL;
  g_autofree char *text = NULL;

  if (self->scan_editor == NULL)
    return;

  problem = qf_scan_editor_dup_problem (self->scan_editor, &error);
  text = problem != NULL ? qf_scan_view_describe_cursor (self->view) : g_strdup (error->message);
  qf_widget_set_css_class (
      GTK_WIDGET (self->status), "warning",
      problem == NULL ||
          (text == NULL && !qf_scan_is_sure (qf_scan_editor_get_scan (self->scan_editor))));
  if (text == NULL)
    text = qf_scan_editor_describe (self->scan_editor);
  gtk_label_set_text (self->status, text);
  gtk_widget_set_sensitive (self->solve_button,
                            problem != NULL && qf_scan_editor_is_placed (self->scan_editor));
}

static void
update_controls (QfScanDialog *self)
{
  const QfScan *scan = qf_scan_editor_get_scan (self->scan_editor);
  g_autofree char *rules = qf_scan_editor_describe_last_rules (self->scan_editor);
  g_autofree char *markup = g_markup_escape_text (rules != NULL ? rules : "", -1);
  int goal = qf_scan_editor_get_goal (self->scan_editor);

  self->filling = TRUE;
  qf_swatches_show_choice (self->goals, &scan->states, goal);
  gtk_check_button_set_active (self->same, goal == QF_SCAN_EDITOR_GOAL_SAME);
  gtk_check_button_set_active (self->drawn, goal == QF_SCAN_EDITOR_GOAL_DRAWN);
  gtk_widget_set_sensitive (self->drawn_row,
                            qf_scan_editor_can_keep_drawn_goal (self->scan_editor));

  gtk_adjustment_set_value (self->rows, scan->lattice.size.rows);
  gtk_adjustment_set_value (self->columns, scan->lattice.size.columns);
  gtk_adjustment_set_value (self->n_states, scan->states.count);
  gtk_switch_set_active (self->slanted, qf_scan_editor_is_slanted (self->scan_editor));

  qf_swatches_show_order (self->order, &scan->states);
  gtk_widget_set_visible (self->order_row, scan->states.count > 2);
  adw_action_row_set_subtitle (self->rules_row, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->rules_row), rules != NULL);
  self->filling = FALSE;
}

static void
size_changed_cb (QfScanDialog *self)
{
  if (is_listening (self))
    qf_scan_editor_set_size (self->scan_editor,
                             (QfSize){ gtk_adjustment_get_value (self->rows),
                                       gtk_adjustment_get_value (self->columns) });
}

static void
n_states_changed_cb (QfScanDialog *self)
{
  if (is_listening (self))
    qf_scan_editor_set_n_states (self->scan_editor, gtk_adjustment_get_value (self->n_states));
}

static void
slanted_changed_cb (QfScanDialog *self)
{
  if (is_listening (self))
    qf_scan_editor_set_slanted (self->scan_editor, gtk_switch_get_active (self->slanted));
}

static void
keeps_rules_changed_cb (QfScanDialog *self)
{
  if (is_listening (self))
    qf_scan_editor_set_keeps_rules (self->scan_editor, gtk_switch_get_active (self->keeps_rules));
}

static void
goal_picked_cb (QfScanDialog *self, int state)
{
  qf_scan_editor_set_goal (self->scan_editor, state);
}

static void
goal_toggled_cb (QfScanDialog *self, GtkCheckButton *button)
{
  int goal = button == self->same ? QF_SCAN_EDITOR_GOAL_SAME : QF_SCAN_EDITOR_GOAL_DRAWN;

  if (is_listening (self))
    qf_scan_editor_set_goal (self->scan_editor, gtk_check_button_get_active (button) ? goal : 0);
}

static void
order_picked_cb (QfScanDialog *self, int state)
{
  qf_scan_editor_move_state_back (self->scan_editor, state);
}

static void
next_cb (QfScanDialog *self)
{
  qf_scan_editor_show_next_board (self->scan_editor);
  qf_scan_view_show_board (self->view);
}

static void
solve_cb (QfScanDialog *self)
{
  g_autoptr (QfProblem) problem = qf_scan_editor_dup_problem (self->scan_editor, NULL);
  /* A handler may close the parent, which also destroys this dialog. */
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (self));

  if (problem == NULL)
    return;

  g_signal_emit (self, chosen_signal, 0, problem);
  gtk_window_destroy (window);
}

static void
decline_cb (QfScanDialog *self)
{
  g_signal_emit (self, declined_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qf_scan_dialog_dispose (GObject *object)
{
  QfScanDialog *self = QF_SCAN_DIALOG (object);

  if (self->scan_editor != NULL)
    g_signal_handlers_disconnect_by_data (self->scan_editor, self);
  g_clear_object (&self->scan_editor);
  G_OBJECT_CLASS (qf_scan_dialog_parent_class)->dispose (object);
}

static void
qf_scan_dialog_class_init (QfScanDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_scan_dialog_dispose;
  chosen_signal = g_signal_new ("chosen", QF_TYPE_SCAN_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, QF_TYPE_PROBLEM);
  declined_signal = qf_signal_new_plain ("declined", QF_TYPE_SCAN_DIALOG);

  g_type_ensure (QF_TYPE_LAYOUT);
  g_type_ensure (QF_TYPE_SCAN_VIEW);
  g_type_ensure (QF_TYPE_SWATCHES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-scan-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, solve_button);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, view);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, next_button);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, status);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, goals);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, drawn_row);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, same);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, drawn);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, n_states);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, slanted);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, keeps_rules);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, order_row);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, order);
  gtk_widget_class_bind_template_child (widget_class, QfScanDialog, rules_row);
  gtk_widget_class_bind_template_callback (widget_class, decline_cb);
  gtk_widget_class_bind_template_callback (widget_class, goal_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, goal_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, keeps_rules_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, n_states_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
  gtk_widget_class_bind_template_callback (widget_class, order_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, size_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, slanted_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, solve_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_status);
}

static void
qf_scan_dialog_init (QfScanDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->rows, QF_SCAN_MAX_SIDE);
  gtk_adjustment_set_upper (self->columns, QF_SCAN_MAX_SIDE);
  gtk_adjustment_set_upper (self->n_states, QF_MAX_STATES);
}

QfScanDialog *
qf_scan_dialog_new (GtkWindow *parent, QfScanEditor *scan_editor)
{
  QfScanDialog *self = g_object_new (QF_TYPE_SCAN_DIALOG, "transient-for", parent, NULL);

  self->scan_editor = g_object_ref (scan_editor);
  qf_scan_view_set_scan_editor (self->view, scan_editor);
  qf_follow (self, scan_editor, "board-changed", update_controls);
  update_controls (self);

  gtk_widget_set_visible (self->next_button,
                          qf_scan_editor_get_screenshot (scan_editor)->scans->len > 1);
  gtk_widget_set_visible (self->drawn_row, qf_scan_editor_can_keep_drawn_goal (scan_editor));
  if (qf_scan_editor_is_placed (scan_editor))
    gtk_window_set_focus (GTK_WINDOW (self), self->solve_button);
  return self;
}
