#include "qf-test-results.h"

#include "qf-result-row.h"
#include "qf-test-texts.h"
#include "qf-widgets.h"

struct _QfTestResults
{
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  GtkLabel *status_label;
  GtkLabel *reason_label;
  GtkLabel *remark_label;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkSizeGroup *names;
  QfTestTexts *texts;

  const QfTestReport *report;
  gboolean was_refused;
  guint scroll_tick;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfTestResults, qf_test_results, ADW_TYPE_BIN)

static void
row_selected_cb (QfTestResults *self, GtkListBoxRow *row)
{
  if (row != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, chosen_signal, 0,
                   self->report->rows->pdata[gtk_list_box_row_get_index (row)]);
}

/* The row may already be selected while another grid is shown, so choose it again. */
static void
row_activated_cb (QfTestResults *self, GtkListBoxRow *row)
{
  row_selected_cb (self, row);
  adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_FORWARD);
}

static void
folded_cb (QfTestResults *self)
{
  qf_test_texts_set_alone (self->texts, adw_leaflet_get_folded (self->leaflet));
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  adw_leaflet_navigate (QF_TEST_RESULTS (widget)->leaflet, ADW_NAVIGATION_DIRECTION_BACK);
}

/* A new row has no position until the next frame. */
static gboolean
scroll_cb (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  QfTestResults *self = data;
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (self->list));
  graphene_rect_t box;

  if (row != NULL && gtk_widget_get_mapped (row) && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds (row, list, &box))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.origin.y,
                               box.origin.y + box.size.height);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static GtkListBoxRow *
show_row (QfTestResults *self, guint index)
{
  const QfTestRow *row = self->report->rows->pdata[index];
  const QfAttempt *attempt = row->attempt;
  QfResult result = { row->test->name };
  GtkListBoxRow *widget = gtk_list_box_get_row_at_index (self->list, (int) index);

  if (widget == NULL)
    {
      widget = GTK_LIST_BOX_ROW (qf_result_row_new (self->names, NULL));
      gtk_list_box_append (self->list, GTK_WIDGET (widget));
    }
  if (attempt != NULL)
    result = (QfResult){ row->test->name, qf_fault_get_code (attempt->fault), attempt->summary,
                         attempt->sentence, &attempt->run->usage };
  /* “AC” already says that the answer is right. */
  if (attempt != NULL && attempt->verdict != NULL && attempt->verdict->kind == QF_VERDICT_RIGHT)
    result.summary = "";
  if (row->sanitized != NULL)
    {
      result.summary = row->sanitized->summary;
      result.sentence = row->sanitized->sentence;
    }
  qf_result_row_show (QF_RESULT_ROW (widget), &result);
  return widget;
}

static void
show_rows (QfTestResults *self)
{
  GPtrArray *rows = self->report->rows;
  GtkListBoxRow *selected = NULL, *spare;

  g_signal_handlers_block_by_func (self->list, row_selected_cb, self);
  while ((spare = gtk_list_box_get_row_at_index (self->list, (int) rows->len)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (spare));
  for (guint i = 0; i < rows->len; i++)
    {
      GtkListBoxRow *widget = show_row (self, i);

      if (rows->pdata[i] == self->report->selected)
        selected = widget;
    }

  if (selected != gtk_list_box_get_selected_row (self->list))
    {
      gtk_list_box_select_row (self->list, selected);
      if (self->scroll_tick == 0)
        self->scroll_tick =
            gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_cb, self, NULL);
    }
  g_signal_handlers_unblock_by_func (self->list, row_selected_cb, self);
}

static void
qf_test_results_class_init (QfTestResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", QF_TYPE_TEST_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (QF_TYPE_TEST_TEXTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-test-results.ui");
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, leaflet);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, status_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, remark_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, reason_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, scroller);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, list);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, names);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, texts);
  gtk_widget_class_bind_template_callback (widget_class, folded_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_install_action (widget_class, "results.back", NULL, back_action);
}

static void
qf_test_results_init (QfTestResults *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
qf_test_results_show (QfTestResults *self, const QfTestReport *report)
{
  GtkWidget *status = GTK_WIDGET (self->status_label);
  const QfTestRow *row = report->selected;
  gboolean refused = report->refusal != NULL;

  self->report = report;
  gtk_label_set_label (self->status_label, report->status);
  qf_widget_set_css_class (status, "success", report->outcome == QF_OUTCOME_PASSED);
  qf_widget_set_css_class (status, "error", report->outcome == QF_OUTCOME_FAILED);
  gtk_label_set_label (self->reason_label, report->reason);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reason_label), report->reason);
  qf_label_set_optional_text (self->remark_label, *report->remark != '\0' ? report->remark : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->remark_label), report->remark);

  show_rows (self);
  qf_test_texts_show (self->texts, row != NULL ? row->attempt : NULL,
                      row != NULL ? row->sanitized : NULL, report->refusal);
  if (refused != self->was_refused)
    adw_leaflet_navigate (self->leaflet, refused ? ADW_NAVIGATION_DIRECTION_FORWARD
                                                 : ADW_NAVIGATION_DIRECTION_BACK);
  self->was_refused = refused;
}
