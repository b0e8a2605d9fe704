#include "qf-answer-list.h"

#include <glib/gi18n.h>

#include "qf-answer-row.h"

/* The state of the action "list.compare-with" is an answer's position, or this. */
#define THE_IDEAL (-1)

struct _QfAnswerList
{
  QfSection parent_instance;

  GtkListBox *rows;
  GtkMenuButton *reference_button;

  GSimpleAction *compare_with;
};

G_DEFINE_FINAL_TYPE (QfAnswerList, qf_answer_list, QF_TYPE_SECTION)

static QfReview *
get_review (QfAnswerList *self)
{
  return qf_section_get_review (QF_SECTION (self));
}

/* NULL for THE_IDEAL, and past the end. */
static QfCandidate *
get_candidate (QfAnswerList *self, int position)
{
  GListModel *list = qf_answers_get_list (qf_review_get_answers (get_review (self)));
  g_autoptr (QfCandidate) candidate = g_list_model_get_item (list, (guint) position);

  return candidate; /* which the list still holds */
}

static const char *
get_reference_name (QfAnswerList *self, int position)
{
  if (position != THE_IDEAL)
    return qf_candidate_get_name (get_candidate (self, position));
  return qf_problem_get_title (
      qf_document_get_problem (qf_review_get_document (get_review (self))));
}

static void
append_reference (QfAnswerList *self, GMenu *menu, int position)
{
  g_autoptr (GString) label = g_string_new (get_reference_name (self, position));
  g_autofree char *action = g_strdup_printf ("list.compare-with(%d)", position);

  /* A menu would take an underscore in a file's name for a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  g_menu_append (menu, label->str, action);
}

static void
create_reference_menu (GtkMenuButton *button, gpointer data)
{
  QfAnswerList *self = data;
  QfAnswers *answers = qf_review_get_answers (get_review (self));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) section = g_menu_new ();

  append_reference (self, section, THE_IDEAL);
  for (int i = 0; get_candidate (self, i) != NULL; i++)
    if (qf_answers_can_compare_with (answers, get_candidate (self, i)))
      append_reference (self, section, i);
  g_menu_append_section (menu, _ ("Compare With"), G_MENU_MODEL (section));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
compare_with_cb (QfAnswerList *self, GVariant *position)
{
  qf_answers_compare_with (qf_review_get_answers (get_review (self)),
                           get_candidate (self, g_variant_get_int32 (position)));
}

static void
row_activated_cb (QfAnswerList *self, GtkListBoxRow *row)
{
  qf_answers_show (qf_review_get_answers (get_review (self)),
                   get_candidate (self, gtk_list_box_row_get_index (row)));
}

static GtkWidget *
create_row (gpointer candidate, gpointer data)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child",
                                 qf_answer_row_new (get_review (data), candidate), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  qf_candidate_get_name (candidate), -1);
  return row;
}

static void
qf_answer_list_attach (QfSection *section, QfReview *review)
{
  gtk_list_box_bind_model (QF_ANSWER_LIST (section)->rows,
                           qf_answers_get_list (qf_review_get_answers (review)), create_row,
                           section, NULL);
}

static void
qf_answer_list_update (QfSection *section, QfReview *review)
{
  QfAnswerList *self = QF_ANSWER_LIST (section);
  const QfChoices *choices = qf_answers_get_choices (qf_review_get_answers (review));
  int position = THE_IDEAL;

  while (get_candidate (self, position) != choices->reference)
    position++;

  gtk_widget_set_visible (GTK_WIDGET (self), qf_review_get_game (review) == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->reference_button),
                          get_candidate (self, 1) != NULL || choices->best_index > 0);
  g_simple_action_set_state (self->compare_with, g_variant_new_int32 (position));
}

static void
qf_answer_list_class_init (QfAnswerListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->attach = qf_answer_list_attach;
  QF_SECTION_CLASS (klass)->update = qf_answer_list_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-answer-list.ui");
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, rows);
  gtk_widget_class_bind_template_child (widget_class, QfAnswerList, reference_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
qf_answer_list_init (QfAnswerList *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) compare_with = g_simple_action_new_stateful (
      "compare-with", G_VARIANT_TYPE_INT32, g_variant_new_int32 (THE_IDEAL));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->reference_button, create_reference_menu, self, NULL);

  self->compare_with = compare_with;
  g_signal_connect_swapped (compare_with, "activate", G_CALLBACK (compare_with_cb), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (compare_with));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "list", G_ACTION_GROUP (actions));
}
