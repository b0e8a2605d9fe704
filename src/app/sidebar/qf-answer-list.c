#include "qf-answer-list.h"

#include <glib/gi18n.h>

#include "qf-answer-row.h"
#include "qf-signals.h"
#include "qf-widgets.h"

/* The state of the action "list.compare-with" is an answer's position, or this value for the
 * ideal. */
#define THE_IDEAL (-1)

#define MAX_NAME_LENGTH 28

struct _QfAnswerList
{
  QfSection parent_instance;

  GtkWidget *best;
  GtkLabel *best_label;
  GtkWidget *best_arrows;
  AdwBin *frame;
  GtkScrolledWindow *scroller;
  GtkViewport *viewport;
  GtkListBox *rows;
  GtkMenuButton *reference_button;

  GSimpleAction *compare_with;
  int shown_position;
};

G_DEFINE_FINAL_TYPE (QfAnswerList, qf_answer_list, QF_TYPE_SECTION)

static QfDocument *
get_document (QfAnswerList *self)
{
  return qf_section_get_document (QF_SECTION (self));
}

/* Quadflip's own answer has position 0. Returns QF_NO_ANSWER for a position outside the list. */
static guint
get_id (const QfContents *contents, int position)
{
  if (position < 0 || position > (int) contents->answers->len)
    return QF_NO_ANSWER;
  if (position == 0)
    return QF_OWN_ANSWER;
  return ((const QfAnswerSource *) contents->answers->pdata[position - 1])->id;
}

static int
get_position (const QfContents *contents, guint id)
{
  for (int position = 0; get_id (contents, position) != QF_NO_ANSWER; position++)
    if (get_id (contents, position) == id)
      return position;
  return THE_IDEAL;
}

static void
append_reference (GMenu *menu, const char *name, int position)
{
  g_autofree char *label = qf_make_menu_label (name, MAX_NAME_LENGTH);
  g_autofree char *action = g_strdup_printf ("list.compare-with(%d)", position);

  g_menu_append (menu, label, action);
}

static void
create_reference_menu (GtkMenuButton *button, gpointer data)
{
  const QfContents *contents = qf_document_get_contents (get_document (data));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  append_reference (section, qf_problem_get_title (contents->problem), THE_IDEAL);
  for (int i = 0; get_id (contents, i) != QF_NO_ANSWER; i++)
    if (qf_view_options_allow_reference (&contents->view_options, get_id (contents, i)))
      append_reference (section, qf_contents_get_answer_name (contents, get_id (contents, i)), i);
  g_menu_append_section (menu, _ ("Compare With"), G_MENU_MODEL (section));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
compare_with_cb (QfAnswerList *self, GVariant *position)
{
  QfDocument *document = get_document (self);

  qf_document_compare_with (
      document, get_id (qf_document_get_contents (document), g_variant_get_int32 (position)));
}

/* Wraps around, so that the button under the pointer or the focus never turns insensitive. */
static void
step_best (QfAnswerList *self, gboolean forwards)
{
  const QfDisplayState *shown = qf_section_get_display_state (QF_SECTION (self));
  QfViewOptions view_options = QF_VIEW_OPTIONS_SHOWING (QF_OWN_ANSWER);
  guint64 index = shown->contents->view_options.best_index;
  guint64 n = qf_count_saturate (shown->n_best);

  if (!shown->count_is_current || n == 0 || (!forwards && index == 0 && shown->n_best.exponent > 0))
    return;

  view_options.reference = shown->contents->view_options.reference;
  view_options.best_index = forwards ? (index + 1) % n : (index > 0 ? index : n) - 1;
  qf_document_choose (get_document (self), view_options);
}

static void
previous_clicked_cb (QfAnswerList *self)
{
  step_best (self, FALSE);
}

static void
next_clicked_cb (QfAnswerList *self)
{
  step_best (self, TRUE);
}

static void
update_best (QfAnswerList *self, const QfDisplayState *shown)
{
  const QfViewOptions *view_options = &shown->contents->view_options;
  guint64 n_best = qf_count_saturate (shown->n_best);
  g_autofree char *total = qf_count_to_label (shown->n_best);
  /* Translators: which of the equally good answers is shown, and how many there are. */
  g_autofree char *which =
      g_strdup_printf (_ ("Best answer %'llu of %s"), view_options->best_index + 1ULL, total);

  gtk_widget_set_visible (self->best, n_best > 0 && view_options->shown == QF_OWN_ANSWER &&
                                          !shown->shows_method &&
                                          shown->scene_status != QF_SCENE_WAITING);
  gtk_label_set_label (self->best_label, n_best > 1 ? which : _ ("The only best answer"));
  gtk_widget_set_visible (self->best_arrows, n_best > 1);
  qf_widget_set_css_class (self->best, "stale", !shown->count_is_current);
}

static guint
get_row_id (GtkListBoxRow *row)
{
  return qf_answer_row_get_id (QF_ANSWER_ROW (gtk_list_box_row_get_child (row)));
}

static void
row_activated_cb (QfAnswerList *self, GtkListBoxRow *row)
{
  qf_document_show_answer (get_document (self), get_row_id (row));
}

static void
insert_row (QfAnswerList *self, const QfContents *contents, int position)
{
  QfController *controller = qf_section_get_controller (QF_SECTION (self));

  gtk_list_box_insert (self->rows, qf_answer_row_new (controller, get_id (contents, position)),
                       position);
}

/* Existing rows are not recreated, since one of them may have the focus. */
static void
update_rows (QfAnswerList *self, const QfContents *contents)
{
  for (int position = 0;;)
    {
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, position);
      guint id = get_id (contents, position);

      if (row != NULL && get_row_id (row) == id)
        position++;
      else if (row != NULL &&
               (id == QF_NO_ANSWER || qf_contents_find_answer (contents, get_row_id (row)) == NULL))
        gtk_list_box_remove (self->rows, GTK_WIDGET (row));
      else if (id != QF_NO_ANSWER)
        insert_row (self, contents, position++);
      else
        return;
    }
}

static gboolean
reveal_shown_row_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QfAnswerList *self = QF_ANSWER_LIST (widget);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->rows, self->shown_position);
  graphene_rect_t box;

  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->rows), &box))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller), box.origin.y,
                               box.origin.y + box.size.height);
  return G_SOURCE_REMOVE;
}

/* Waits a frame, because the rows may not have their allocation yet. */
static void
reveal_shown_row (QfAnswerList *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_shown_row_cb, NULL, NULL);
}

/* The rows are taken out of the scrolled window, which would consume wheel events even with
 * nothing to scroll. */
void
qf_answer_list_set_scrolls (QfAnswerList *self, gboolean scrolls)
{
  g_autoptr (GtkWidget) rows = g_object_ref (GTK_WIDGET (self->rows));

  if (scrolls == (adw_bin_get_child (self->frame) != rows))
    return;

  gtk_viewport_set_child (self->viewport, NULL);
  adw_bin_set_child (self->frame, scrolls ? GTK_WIDGET (self->scroller) : rows);
  if (scrolls)
    gtk_viewport_set_child (self->viewport, rows);
}

static void
qf_answer_list_update (QfSection *section, const QfDisplayState *shown)
{
  QfAnswerList *self = QF_ANSWER_LIST (section);
  const QfContents *contents = shown->contents;
  int position = get_position (contents, contents->view_options.reference);
  int shown_position = get_position (contents, contents->view_options.shown);

  if (shown_position != self->shown_position)
    reveal_shown_row (self);
  self->shown_position = shown_position;

  update_best (self, shown);
  update_rows (self, contents);
  gtk_widget_set_visible (GTK_WIDGET (self->frame), contents->answers->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          shown->mode != QF_MODE_PLAY && !qf_display_state_is_blank (shown));
  gtk_widget_set_visible (GTK_WIDGET (self->reference_button),
                          contents->answers->len > 0 || contents->view_options.best_index > 0);
  g_simple_action_set_state (self->compare_with, g_variant_new_int32 (position));
}

static void
qf_answer_list_class_init (QfAnswerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_answer_list_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-answer-list.ui");
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, best);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, best_label);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, best_arrows);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, frame);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, scroller);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, viewport);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, rows);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, reference_button);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
qf_answer_list_init (QfAnswerList *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) compare_with = g_simple_action_new_stateful (
      "compare-with", G_VARIANT_TYPE_INT32, g_variant_new_int32 (THE_IDEAL));

  gtk_widget_init_template (GTK_WIDGET (self));
  qf_answer_list_set_scrolls (self, FALSE);
  gtk_menu_button_set_create_popup_func (self->reference_button, create_reference_menu, self, NULL);
  qf_follow (self, gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
             reveal_shown_row);

  self->compare_with = compare_with;
  g_signal_connect_swapped (compare_with, "activate", G_CALLBACK (compare_with_cb), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (compare_with));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "list", G_ACTION_GROUP (actions));
}
