#include "qf-test-results.h"

#include <glib/gi18n-lib.h>

#include "qf-result-row.h"
#include "qf-signals.h"
#include "qf-test-texts.h"
#include "qf-widgets.h"

struct _QfTestResults
{
  AdwBin parent_instance;

  AdwLeaflet *leaflet;
  GtkLabel *status_label;
  GtkLabel *reason_label;
  GtkLabel *remark_label;
  GtkWidget *next_wrong_button;
  GtkListView *list;
  GtkWidget *separator;
  QfTestTexts *texts;

  const QfTestReport *report;
  gboolean was_refused;

  /* The list's items are placeholders. An item's position is its index in the report's rows. */
  GtkStringList *placeholders;
  GtkSingleSelection *selection;
  GPtrArray *bound_items; /* the GtkListItems that have a row widget on screen or near it */
  int name_width;         /* the length of the longest name, in characters */
  gboolean is_updating;
  gboolean is_narrow;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (QfTestResults, qf_test_results, ADW_TYPE_BIN)

static void
choose (QfTestResults *self, guint index)
{
  if (index < self->report->rows->len)
    g_signal_emit (self, chosen_signal, 0, self->report->rows->pdata[index]);
}

static void
selection_changed_cb (QfTestResults *self)
{
  if (!self->is_updating && gtk_widget_get_mapped (GTK_WIDGET (self)))
    choose (self, gtk_single_selection_get_selected (self->selection));
}

/* The row may already be selected while another grid is shown, so choose it again. */
static void
row_activated_cb (QfTestResults *self, guint index)
{
  choose (self, index);
  adw_leaflet_navigate (self->leaflet, ADW_NAVIGATION_DIRECTION_FORWARD);
}

static void
next_wrong_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QfTestResults *self = QF_TEST_RESULTS (widget);
  GPtrArray *rows = self->report->rows;
  /* With nothing selected, the position is G_MAXUINT, so adding 1 wraps around to 0. */
  guint start = gtk_single_selection_get_selected (self->selection) + 1;

  for (guint i = 0; i < rows->len; i++)
    if (qf_test_row_is_wrong (rows->pdata[(start + i) % rows->len]))
      {
        choose (self, (start + i) % rows->len);
        return;
      }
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

static void
describe_file (const QfFileSummary *file, QfResultRowData *result)
{
  if (file->error != NULL)
    {
      result->code = "!";
      result->summary = result->sentence = file->error;
    }
  else if (file->n_outputs == 0)
    result->summary = _ ("No output");
  else
    {
      result->code = qf_fault_get_code (file->n_wrong > 0 ? QF_FAULT_WRONG_ANSWER : QF_FAULT_NONE);
      result->summary = file->verdict;
      result->sentence = file->sentence;
    }
}

static void
describe_attempt (const QfTestRow *row, QfResultRowData *result)
{
  const QfAttempt *attempt = row->attempt;
  const QfAttempt *worst = row->sanitized != NULL ? row->sanitized : attempt;
  /* “AC” already says that the answer is right. */
  gboolean is_right =
      worst == attempt && attempt->verdict != NULL && attempt->verdict->kind == QF_VERDICT_RIGHT;

  result->code = qf_fault_get_code (attempt->fault);
  result->summary = is_right ? "" : worst->summary;
  result->sentence = worst->sentence;
  result->usage = &attempt->run->usage;
}

static void
show_item (QfTestResults *self, GtkListItem *item)
{
  QfResultRow *widget = QF_RESULT_ROW (gtk_list_item_get_child (item));
  guint index = gtk_list_item_get_position (item);
  const QfTestRow *row;
  QfResultRowData result;

  if (index >= self->report->rows->len)
    return;

  row = self->report->rows->pdata[index];
  result = (QfResultRowData){ row->test->name, .is_narrow = self->is_narrow,
                              .is_file = row->file != NULL,
                              .file = row->file != NULL ? row->file->summary : NULL };
  if (row->attempt != NULL)
    describe_attempt (row, &result);
  /* Once a program has run, the verdict codes describe the program, never the file's stored
   * output. */
  else if (result.file != NULL && (!self->report->has_run || result.file->error != NULL))
    describe_file (result.file, &result);
  qf_result_row_set_name_width (widget, self->name_width);
  qf_result_row_show (widget, &result);
}

/* The list itself handles a click on any row but the selected one. */
static void
item_clicked_cb (GtkListItem *item, int n_presses)
{
  GtkWidget *row = gtk_list_item_get_child (item);

  if (n_presses == 1 && gtk_list_item_get_selected (item))
    row_activated_cb (QF_TEST_RESULTS (gtk_widget_get_ancestor (row, QF_TYPE_TEST_RESULTS)),
                      gtk_list_item_get_position (item));
}

static void
setup_item_cb (QfTestResults *self, GtkListItem *item)
{
  GtkWidget *row = qf_result_row_new (NULL, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  qf_follow (item, click, "released", item_clicked_cb);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
}

static void
bind_item_cb (QfTestResults *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  show_item (self, item);
}

static void
unbind_item_cb (QfTestResults *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
set_n_items (QfTestResults *self, guint n_items)
{
  guint old = g_list_model_get_n_items (G_LIST_MODEL (self->placeholders));
  g_autofree const char **added = g_new0 (const char *, MAX (n_items, old) - old + 1);

  for (guint i = old; i < n_items; i++)
    added[i - old] = "";
  if (n_items != old)
    gtk_string_list_splice (self->placeholders, MIN (old, n_items), old - MIN (old, n_items),
                            added);
}

static void
select_item (QfTestResults *self, guint index)
{
  if (index == gtk_single_selection_get_selected (self->selection))
    return;

  gtk_single_selection_set_selected (self->selection, index);
  if (index == GTK_INVALID_LIST_POSITION)
    return;

  gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", index);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL)
    qf_test_results_focus_selected (self);
}

/* A list that has just been shown cannot scroll until it has a size. */
static gboolean
scroll_after_layout_cb (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  QfTestResults *self = data;
  guint index;

  if (gtk_widget_get_mapped (list) && gtk_widget_get_height (list) == 0)
    return G_SOURCE_CONTINUE;
  if (self->report != NULL && g_ptr_array_find (self->report->rows, self->report->selected, &index))
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", index);
  return G_SOURCE_REMOVE;
}

static void
list_mapped_cb (GtkWidget *list, QfTestResults *self)
{
  gtk_widget_add_tick_callback (list, scroll_after_layout_cb, self, NULL);
}

static void
show_rows (QfTestResults *self)
{
  GPtrArray *rows = self->report->rows;
  guint selected = GTK_INVALID_LIST_POSITION;
  gboolean has_wrong_file = FALSE;

  self->name_width = 0;
  for (guint i = 0; i < rows->len; i++)
    {
      const QfTestRow *row = rows->pdata[i];

      self->name_width = MAX (self->name_width, (int) g_utf8_strlen (row->test->name, -1));
      has_wrong_file |= row->file != NULL && qf_test_row_is_wrong (row);
      if (row == self->report->selected)
        selected = i;
    }
  gtk_widget_set_visible (self->next_wrong_button, has_wrong_file);

  self->is_updating = TRUE;
  set_n_items (self, rows->len);
  select_item (self, selected);
  self->is_updating = FALSE;
  for (guint i = 0; i < self->bound_items->len; i++)
    show_item (self, self->bound_items->pdata[i]);
}

static void
qf_test_results_finalize (GObject *object)
{
  QfTestResults *self = QF_TEST_RESULTS (object);

  g_object_unref (self->selection);
  g_ptr_array_unref (self->bound_items);

  G_OBJECT_CLASS (qf_test_results_parent_class)->finalize (object);
}

static void
qf_test_results_class_init (QfTestResultsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_test_results_finalize;

  chosen_signal = g_signal_new ("chosen", QF_TYPE_TEST_RESULTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (QF_TYPE_TEST_TEXTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-test-results.ui");
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, leaflet);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, status_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, remark_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, reason_label);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, next_wrong_button);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, list);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, separator);
  gtk_widget_class_bind_template_child (widget_class, QfTestResults, texts);
  gtk_widget_class_bind_template_callback (widget_class, folded_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_install_action (widget_class, "results.next-wrong", NULL, next_wrong_action);
  gtk_widget_class_install_action (widget_class, "results.back", NULL, back_action);
}

static void
qf_test_results_init (QfTestResults *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->list, "map", G_CALLBACK (list_mapped_cb), self);
  self->bound_items = g_ptr_array_new ();
  self->placeholders = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->placeholders));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  gtk_single_selection_set_can_unselect (self->selection, TRUE);

  qf_follow (self, self->selection, "notify::selected", selection_changed_cb);
  qf_follow (self, factory, "setup", setup_item_cb);
  qf_follow (self, factory, "bind", bind_item_cb);
  qf_follow (self, factory, "unbind", unbind_item_cb);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
}

void
qf_test_results_show (QfTestResults *self, const QfTestReport *report)
{
  GtkWidget *status = GTK_WIDGET (self->status_label);
  const QfTestRow *row = report->selected;
  gboolean refused = report->refusal != NULL;
  gboolean has_texts = report->folder == NULL || report->has_run;

  self->report = report;
  gtk_label_set_label (self->status_label, report->status);
  qf_widget_set_css_class (status, "success", report->outcome == QF_OUTCOME_PASSED);
  qf_widget_set_css_class (status, "error", report->outcome == QF_OUTCOME_FAILED);
  gtk_label_set_label (self->reason_label, report->reason);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reason_label), report->reason);
  qf_label_set_optional_text (self->remark_label, *report->remark != '\0' ? report->remark : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->remark_label), report->remark);

  gtk_widget_set_visible (GTK_WIDGET (self->texts), has_texts);
  gtk_widget_set_visible (self->separator, has_texts);
  show_rows (self);
  qf_test_texts_show (self->texts, row != NULL ? row->attempt : NULL,
                      row != NULL ? row->sanitized : NULL, report->refusal);
  if (refused != self->was_refused)
    adw_leaflet_navigate (self->leaflet, refused ? ADW_NAVIGATION_DIRECTION_FORWARD
                                                 : ADW_NAVIGATION_DIRECTION_BACK);
  self->was_refused = refused;
}

void
qf_test_results_set_narrow (QfTestResults *self, gboolean narrow)
{
  self->is_narrow = narrow;
  for (guint i = 0; i < self->bound_items->len; i++)
    show_item (self, self->bound_items->pdata[i]);
}

void
qf_test_results_step (QfTestResults *self, int delta)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  choose (self, selected != GTK_INVALID_LIST_POSITION ? selected + delta : 0);
}

void
qf_test_results_focus_selected (QfTestResults *self)
{
  for (guint i = 0; i < self->bound_items->len; i++)
    if (gtk_list_item_get_selected (self->bound_items->pdata[i]))
      gtk_widget_grab_focus (
          gtk_widget_get_parent (gtk_list_item_get_child (self->bound_items->pdata[i])));
}
