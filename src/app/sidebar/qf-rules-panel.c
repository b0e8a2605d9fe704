#include "qf-rules-panel.h"

#include <glib/gi18n.h>

#include "qf-board.h"
#include "qf-figure.h"
#include "qf-reach-pad.h"
#include "qf-reach.h"
#include "qf-signals.h"

#define PICTURE_SIDE 5
#define PICTURE_CELL_SIZE 9

/* The controls hold no state: they edit the document, and show what it then holds. */
struct _QfRulesPanel
{
  AdwBin parent_instance;

  GtkLabel *refusal;
  GtkWidget *controls;
  GtkBox *reaches;
  QfReachPad *pad;
  GtkWidget *overrun;

  QfReview *review;
  GSimpleActionGroup *actions;
};

static const struct
{
  const char *label, *tooltip;
} named_reaches[] = {
  [QF_REACH_PLUS] = { NC_ ("reach", "Plus"),
                      N_ ("The tile and the four that share an edge with it") },
  [QF_REACH_CROSS] = { NC_ ("reach", "Cross"), N_ ("The tile and its four diagonal neighbours") },
  [QF_REACH_SQUARE] = { NC_ ("reach", "Square"), N_ ("The tile and all eight around it") },
  [QF_REACH_KNIGHT] = { NC_ ("reach", "Knight"), N_ ("The tile and those a knight’s move away") },
  [QF_REACH_LINES] = { NC_ ("reach", "Lines"), N_ ("The whole row and column, across holes too") },
};

static const char *const goal_names[] = {
  [QF_GOAL_WHITE] = "white",
  [QF_GOAL_BLACK] = "black",
  [QF_GOAL_DRAWN] = "drawn",
};

G_DEFINE_FINAL_TYPE (QfRulesPanel, qf_rules_panel, ADW_TYPE_BIN)

static const QfProblem *
get_problem (QfRulesPanel *self)
{
  return qf_document_get_problem (qf_review_get_document (self->review));
}

static void
apply (QfRulesPanel *self, const QfRules *rules)
{
  const QfProblem *old = get_problem (self);
  g_autoptr (QfProblem) problem = qf_problem_new (old->puzzle, old->cells, rules, NULL);

  if (problem != NULL)
    qf_document_edit (qf_review_get_document (self->review), problem);
}

static void
take_reach (QfRulesPanel *self, const QfRules *wanted)
{
  QfRules rules = get_problem (self)->rules;

  rules.reach = wanted->reach;
  rules.drawn_reach = wanted->drawn_reach;
  apply (self, &rules);
}

static void
change_reach (GSimpleAction *action, GVariant *spelling, gpointer data)
{
  g_autoptr (QfGrid) drawn = NULL;
  QfReach reach;

  if (qf_reach_parse (g_variant_get_string (spelling, NULL), &reach, &drawn, NULL))
    take_reach (data, &(QfRules){ .reach = reach, .drawn_reach = drawn });
}

static void
change_wrap (GSimpleAction *action, GVariant *wrap, gpointer data)
{
  QfRules rules = get_problem (data)->rules;

  rules.wrap = g_variant_get_boolean (wrap);
  apply (data, &rules);
}

static void
change_goal (GSimpleAction *action, GVariant *name, gpointer data)
{
  const QfProblem *problem = get_problem (data);
  QfRules rules = problem->rules;
  /* A drawing starts from the goal as it was. */
  g_autoptr (QfGrid) picture = qf_rules_dup_goal (&rules, problem->size);

  for (gsize i = 0; i < G_N_ELEMENTS (goal_names); i++)
    if (g_str_equal (g_variant_get_string (name, NULL), goal_names[i]))
      rules.goal = i;
  rules.drawn_goal = picture;
  apply (data, &rules);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  apply (data, NULL);
}

static void
make_way_cb (GtkWidget *self)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (self, GTK_TYPE_POPOVER)));
}

static GSimpleAction *
get_action (QfRulesPanel *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
update (QfRulesPanel *self)
{
  const QfProblem *problem = get_problem (self);
  const QfRules *rules = &problem->rules;
  g_autoptr (GError) error = NULL;
  gboolean allowed =
      qf_problem_check_size (problem->puzzle, problem->size, &(QfRules){ .wrap = TRUE }, &error);

  gtk_widget_set_sensitive (self->controls, allowed);
  gtk_widget_set_visible (GTK_WIDGET (self->refusal), !allowed);
  gtk_label_set_label (self->refusal, allowed ? "" : error->message);

  g_simple_action_set_state (get_action (self, "reach"),
                             g_variant_new_take_string (qf_reach_to_string (rules)));
  g_simple_action_set_state (get_action (self, "wrap"), g_variant_new_boolean (rules->wrap));
  g_simple_action_set_state (get_action (self, "goal"),
                             g_variant_new_string (goal_names[rules->goal]));
  g_simple_action_set_enabled (get_action (self, "reset"), !qf_rules_is_plain (rules));

  qf_reach_pad_show (self->pad, rules);
  gtk_widget_set_visible (self->overrun, qf_reach_pad_is_overrun (self->pad));
}

/* A white board after one flip in its middle. */
static GtkWidget *
picture_reach (const QfRules *rules)
{
  QfSize size = { PICTURE_SIDE, PICTURE_SIDE };
  g_autoptr (QfGrid) turned =
      qf_reach_of_cell (rules, size, (QfCell){ size.rows / 2, size.columns / 2 });
  g_autoptr (QfProblem) problem = qf_problem_new (qf_board_get_puzzle (), turned, NULL, NULL);
  g_autoptr (QfPanel) panel = qf_panel_new (problem, turned, NULL);

  return qf_figure_new (panel, PICTURE_CELL_SIZE);
}

static void
add_reach_button (QfRulesPanel *self, QfReach reach)
{
  QfRules rules = { .reach = reach };
  g_autofree char *name = qf_reach_to_string (&rules);
  const char *label = g_dpgettext2 (NULL, "reach", named_reaches[reach].label);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE,
                                    "tooltip-text", _ (named_reaches[reach].tooltip), NULL);

  gtk_box_append (GTK_BOX (content), picture_reach (&rules));
  gtk_box_append (GTK_BOX (content), gtk_label_new (label));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "rules.reach");
  gtk_box_append (self->reaches, button);
}

static void
qf_rules_panel_finalize (GObject *object)
{
  QfRulesPanel *self = QF_RULES_PANEL (object);

  g_clear_object (&self->review);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (qf_rules_panel_parent_class)->finalize (object);
}

static void
qf_rules_panel_class_init (QfRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_rules_panel_finalize;

  g_type_ensure (QF_TYPE_REACH_PAD);
  gtk_widget_class_set_css_name (widget_class, "rulespanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-rules-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, QfRulesPanel, refusal);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPanel, reaches);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPanel, pad);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPanel, overrun);
  gtk_widget_class_bind_template_callback (widget_class, make_way_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_reach);
}

static void
qf_rules_panel_init (QfRulesPanel *self)
{
  static const GActionEntry entries[] = {
    { "reach", NULL, "s", "'plus'", change_reach },
    { "wrap", NULL, NULL, "false", change_wrap },
    { "goal", NULL, "s", "'white'", change_goal },
    { "reset", reset },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  /* GTK 4.8 hides a group from the children that were rooted before it came. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rules", G_ACTION_GROUP (self->actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (named_reaches); i++)
    add_reach_button (self, i);
}

void
qf_rules_panel_set_review (QfRulesPanel *self, QfReview *review)
{
  g_return_if_fail (self->review == NULL);

  self->review = g_object_ref (review);
  qf_follow (self, review, "notify::presentation", update);
  update (self);
}
