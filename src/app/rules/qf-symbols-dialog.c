#include "qf-symbols-dialog.h"

#include <glib/gi18n-lib.h>

#include "qf-figure.h"
#include "qf-input.h"

#define PREVIEW_SIZE 180

struct _QfSymbolsDialog
{
  QfDialog parent_instance;

  GtkWidget *accept;
  AdwBin *preview;
  AdwPreferencesGroup *symbols_group;
  AdwComboRow
      *rows[QF_MAX_STATES]; /* indexed by symbol; the choice after the last state means a hole */

  QfReadResult *reading;
  int meanings[QF_MAX_STATES];
  QfProblem *problem; /* NULL if the current choices give no valid board */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfSymbolsDialog, qf_symbols_dialog, QF_TYPE_DIALOG)

static void
update (QfSymbolsDialog *self)
{
  g_autoptr (QfReadResult) meant = qf_read_result_assign_symbols (self->reading, self->meanings);
  g_autoptr (GError) error = NULL;
  g_autoptr (QfProblem) problem = qf_read_result_to_problem (meant, NULL, &error);
  g_autoptr (QfDiagram) diagram =
      problem != NULL ? qf_diagram_new (problem, problem->cells, NULL) : NULL;

  qf_problem_assign (&self->problem, problem);
  qf_figure_set_diagram (QF_FIGURE (adw_bin_get_child (self->preview)), diagram);
  adw_preferences_group_set_title (self->symbols_group, problem != NULL ? "" : error->message);
  gtk_widget_set_sensitive (self->accept, problem != NULL);
}

/* Each state has one symbol. If another symbol had the chosen state, it gets the state that is now
 * free. */
static void
selected_cb (QfSymbolsDialog *self, GParamSpec *pspec, AdwComboRow *row)
{
  int n_states = self->reading->guessed.n_states;
  int chosen = (int) adw_combo_row_get_selected (row);
  guint taken = 0;

  for (int i = 0; i < n_states; i++)
    {
      int state = (int) adw_combo_row_get_selected (self->rows[i]);

      self->meanings[i] = state < n_states ? state : QF_MEANS_HOLE;
      taken |= 1U << state;
    }
  for (int i = 0; i < n_states; i++)
    if (self->rows[i] != row && self->meanings[i] == chosen)
      adw_combo_row_set_selected (self->rows[i], g_bit_nth_lsf (~taken, -1));
  update (self);
}

static GListModel *
list_meanings (int n_states, gboolean may_be_hole)
{
  GtkStringList *list = gtk_string_list_new (NULL);

  for (int state = 0; state < n_states; state++)
    gtk_string_list_take (list, n_states > 2 ? g_strdup_printf (_ ("State %d"), state)
                                             : g_strdup (state == 0 ? _ ("White") : _ ("Black")));
  if (may_be_hole)
    gtk_string_list_append (list, _ ("No Tile"));
  return G_LIST_MODEL (list);
}

static void
add_row (QfSymbolsDialog *self, int index)
{
  const QfNotation *notation = &self->reading->guessed;
  g_autoptr (GListModel) meanings =
      list_meanings (notation->n_states, notation->symbols[index] == '-');
  g_autofree char *symbol = qf_quote_char (notation->symbols[index]);
  g_autofree char *title = g_markup_escape_text (symbol, -1);
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "model", meanings, NULL);

  self->rows[index] = row;
  self->meanings[index] = index;
  adw_combo_row_set_selected (row, index);
  g_signal_connect_swapped (row, "notify::selected", G_CALLBACK (selected_cb), self);
  adw_preferences_group_add (self->symbols_group, GTK_WIDGET (row));
}

static void
accept_cb (QfSymbolsDialog *self)
{
  g_signal_emit (self, chosen_signal, 0, self->problem);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
qf_symbols_dialog_dispose (GObject *object)
{
  QfSymbolsDialog *self = QF_SYMBOLS_DIALOG (object);

  /* Disconnect first: a row that is destroyed loses its selection, and would notify the handler. */
  for (int i = 0; i < QF_MAX_STATES && self->rows[i] != NULL; i++)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->rows[i]), self);
  g_clear_pointer (&self->reading, qf_read_result_free);
  qf_problem_assign (&self->problem, NULL);

  G_OBJECT_CLASS (qf_symbols_dialog_parent_class)->dispose (object);
}

static void
qf_symbols_dialog_class_init (QfSymbolsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_symbols_dialog_dispose;
  chosen_signal = g_signal_new ("chosen", QF_TYPE_SYMBOLS_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, QF_TYPE_PROBLEM);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-symbols-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, QfSymbolsDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, QfSymbolsDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, QfSymbolsDialog, symbols_group);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
}

static void
qf_symbols_dialog_init (QfSymbolsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->preview, qf_figure_new_thumbnail (PREVIEW_SIZE));
}

QfSymbolsDialog *
qf_symbols_dialog_new (GtkWindow *parent, QfReadResult *reading)
{
  QfSymbolsDialog *self = g_object_new (QF_TYPE_SYMBOLS_DIALOG, "transient-for", parent, NULL);

  self->reading = reading;
  for (int i = 0; i < reading->guessed.n_states; i++)
    add_row (self, i);
  update (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->accept);
  return self;
}
