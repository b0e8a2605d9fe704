#include "qf-rules-page.h"

#include <glib/gi18n.h>

#include "qf-board.h"
#include "qf-pictured-button.h"
#include "qf-reach-pad.h"
#include "qf-reach.h"
#include "qf-widgets.h"

#define PICTURE_SIDE 5
#define PICTURE_SIZE 45
#define GOAL_PICTURE_SIZE 32
#define N_GOALS (QF_GOAL_SAME + 1)
#define REACHES_IN_A_ROW 3

/* The controls hold no state: they edit the document, and then show the document's values. */
struct _QfRulesPage
{
  QfSection parent_instance;

  GtkLabel *refusal;
  GtkWidget *controls;
  GtkBox *goals;
  GtkWidget *goal_buttons[N_GOALS];
  GtkWidget *states_row;
  GtkSpinButton *states;
  GtkWidget *edit_wires;
  GtkGrid *reaches;
  GtkExpander *drawing;
  QfReachPad *pad;
  GtkWidget *overrun;

  GSimpleActionGroup *actions;
  QfProblem *shown; /* a problem whose rules the controls show */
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
  [QF_REACH_NONE] = { NC_ ("reach", "Only Wires"), N_ ("Only cells with wires can be flipped") },
};

static const char *const goal_names[] = {
  [QF_GOAL_WHITE] = "white",
  [QF_GOAL_BLACK] = "black",
  [QF_GOAL_DRAWN] = "drawn",
  [QF_GOAL_SAME] = "same",
};

G_DEFINE_FINAL_TYPE (QfRulesPage, qf_rules_page, QF_TYPE_SECTION)

static const QfProblem *
get_problem (QfRulesPage *self)
{
  return qf_document_get_problem (qf_section_get_document (QF_SECTION (self)));
}

static void
apply (QfRulesPage *self, const QfRules *rules)
{
  const QfProblem *old = get_problem (self);
  g_autoptr (QfProblem) problem = qf_problem_new (old->puzzle, old->cells, rules, NULL);

  if (problem != NULL)
    qf_document_edit (qf_section_get_document (QF_SECTION (self)), problem);
}

static void
take_reach (QfRulesPage *self, const QfRules *wanted)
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
  /* A custom goal starts as a copy of the previous goal. */
  g_autoptr (QfGrid) picture = qf_rules_dup_goal (&rules, problem->size);

  for (gsize i = 0; i < G_N_ELEMENTS (goal_names); i++)
    if (g_str_equal (g_variant_get_string (name, NULL), goal_names[i]))
      rules.goal = i;
  rules.drawn_goal = picture;
  apply (data, &rules);
}

/* Changing the number of states resets their colours. */
static void
states_changed_cb (QfRulesPage *self)
{
  QfRules rules = get_problem (self)->rules;
  int count = gtk_spin_button_get_value_as_int (self->states);

  if (count == rules.states.count)
    return;

  rules.states = (QfStates){ count };
  apply (self, &rules);
}

static void
reset (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  apply (data, NULL);
}

static GSimpleAction *
get_action (QfRulesPage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static char *
get_goal_name (QfGoal goal, const QfStates *states)
{
  if (goal == QF_GOAL_DRAWN)
    return g_strdup (_ ("Picture"));
  if (goal == QF_GOAL_SAME)
    return g_strdup (_ ("All Alike"));
  if (qf_states_are_black_and_white (states))
    return g_strdup (goal == QF_GOAL_WHITE ? _ ("All White") : _ ("All Black"));
  /* Translators: a goal in which every tile is in this state. */
  return g_strdup_printf (_ ("All %d"), goal == QF_GOAL_WHITE ? 0 : states->count - 1);
}

/* The picture for “All alike” uses a middle state if there is one, or else a row of each state. */
static QfDiagram *
make_goal_picture (QfGoal goal, const QfStates *states)
{
  static const guint last_state_at[N_GOALS] = {
    [QF_GOAL_BLACK] = 0xf, [QF_GOAL_DRAWN] = 0x9, [QF_GOAL_SAME] = 0xc
  };
  g_autoptr (QfGrid) cells = qf_grid_new ((QfSize){ 2, 2 });
  g_autoptr (QfProblem) problem = NULL;

  for (int i = 0; i < 4; i++)
    qf_grid_set_value (cells, (QfCell){ i / 2, i % 2 },
                       last_state_at[goal] >> i & 1 ? states->count - 1 : 0);
  if (goal == QF_GOAL_SAME && states->count > 2)
    qf_grid_fill_value (cells, (QfRect){ 0, 0, 2, 2 }, states->count / 2);
  problem = qf_problem_new (qf_board_get_puzzle (), cells, &(QfRules){ .states = *states }, NULL);
  return qf_diagram_new (problem, cells, NULL);
}

static void
show_rules (QfRulesPage *self, const QfProblem *problem)
{
  const QfRules *rules = &problem->rules;

  g_simple_action_set_state (get_action (self, "reach"),
                             g_variant_new_take_string (qf_reach_to_string (rules)));
  g_simple_action_set_state (get_action (self, "wrap"), g_variant_new_boolean (rules->wrap));
  g_simple_action_set_state (get_action (self, "goal"),
                             g_variant_new_string (goal_names[rules->goal]));
  g_simple_action_set_enabled (get_action (self, "reset"), !qf_rules_is_plain (rules));
  qf_widget_set_css_class (self->edit_wires, "suggested-action",
                           qf_reach_is_empty (rules, problem->size));
  gtk_spin_button_set_value (self->states, problem->states.count);

  for (QfGoal goal = 0; goal < N_GOALS; goal++)
    {
      g_autoptr (QfDiagram) picture = make_goal_picture (goal, &problem->states);
      g_autofree char *name = get_goal_name (goal, &problem->states);

      qf_pictured_button_show (self->goal_buttons[goal], picture, name);
    }

  qf_reach_pad_show (self->pad, rules);
  gtk_widget_set_visible (self->overrun, qf_reach_pad_is_cropped (self->pad));
  if (rules->reach == QF_REACH_DRAWN)
    gtk_expander_set_expanded (self->drawing, TRUE);
}

/* Explains why some rules are unavailable. Returns NULL if all can be chosen. */
static char *
describe_limit (const QfProblem *problem, QfMode mode)
{
  const QfRules wanted = { .wrap = TRUE, .states.count = qf_problem_takes_rules (problem) ? 3 : 2 };
  g_autoptr (GError) error = NULL;

  if (mode != QF_MODE_DRAW)
    return g_strdup (_ ("Go back to the board to change its rules."));
  return qf_rules_check (&wanted, problem->size, &error) ? NULL : g_strdup (error->message);
}

/* GTK sends no focus-out to an entry that becomes insensitive, so its cursor would keep
 * blinking. */
static void
unfocus_states (QfRulesPage *self)
{
  GtkWidget *text = GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (self->states)));

  if (!gtk_widget_is_focus (text))
    return;

  /* Moving the focus would apply a half-typed number, so restore the value first. */
  gtk_spin_button_set_value (self->states, get_problem (self)->states.count);
  gtk_widget_grab_focus (self->goal_buttons[QF_GOAL_WHITE]);
}

static void
qf_rules_page_update (QfSection *section, const QfDisplayState *shown)
{
  QfRulesPage *self = QF_RULES_PAGE (section);
  const QfProblem *problem = get_problem (self);
  g_autofree char *limit = describe_limit (problem, shown->mode);

  if (shown->mode != QF_MODE_DRAW || !qf_problem_takes_wires (problem))
    unfocus_states (self);
  qf_label_set_optional_text (self->refusal, limit);
  gtk_widget_set_sensitive (self->controls,
                            shown->mode == QF_MODE_DRAW && qf_problem_takes_rules (problem));
  gtk_widget_set_sensitive (self->states_row, qf_problem_takes_wires (problem));
  gtk_widget_set_visible (self->edit_wires, qf_problem_takes_wires (problem));

  if (self->shown != NULL && qf_problem_same_rules (self->shown, problem))
    return;
  qf_problem_assign (&self->shown, problem);
  show_rules (self, problem);
}

/* Shows a white board after one flip at its centre, or a wired tile if such a flip does nothing. */
static QfDiagram *
make_reach_picture (const QfRules *rules)
{
  QfSize size =
      rules->reach == QF_REACH_NONE ? (QfSize){ 1, 1 } : (QfSize){ PICTURE_SIDE, PICTURE_SIDE };
  QfCell middle = { size.rows / 2, size.columns / 2 };
  g_autoptr (QfGrid) turned = qf_reach_of_cell (rules, size, middle);
  g_autoptr (QfProblem) plain = qf_problem_new (qf_board_get_puzzle (), turned, NULL, NULL);
  g_autoptr (QfProblem) problem =
      qf_problem_with_wire (plain, middle, rules->reach == QF_REACH_NONE ? turned : NULL);

  return qf_diagram_new (problem, turned, NULL);
}

static GtkWidget *
new_choice (int picture_size, const char *action, const char *target)
{
  GtkWidget *button = qf_pictured_button_new (picture_size);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
add_reach_button (QfRulesPage *self, QfReach reach)
{
  QfRules rules = { .reach = reach };
  g_autofree char *name = qf_reach_to_string (&rules);
  g_autoptr (QfDiagram) picture = make_reach_picture (&rules);
  GtkWidget *button = new_choice (PICTURE_SIZE, "rules.reach", name);

  qf_pictured_button_show (button, picture,
                           g_dpgettext2 (NULL, "reach", named_reaches[reach].label));
  gtk_widget_set_tooltip_text (button, _ (named_reaches[reach].tooltip));
  gtk_grid_attach (self->reaches, button, (int) reach % REACHES_IN_A_ROW,
                   (int) reach / REACHES_IN_A_ROW, 1, 1);
}

static void
add_goal_buttons (QfRulesPage *self)
{
  static const QfGoal order[] = { QF_GOAL_WHITE, QF_GOAL_BLACK, QF_GOAL_SAME, QF_GOAL_DRAWN };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      self->goal_buttons[order[i]] =
          new_choice (GOAL_PICTURE_SIZE, "rules.goal", goal_names[order[i]]);
      gtk_box_append (self->goals, self->goal_buttons[order[i]]);
    }
}

static void
qf_rules_page_finalize (GObject *object)
{
  QfRulesPage *self = QF_RULES_PAGE (object);

  qf_problem_assign (&self->shown, NULL);
  g_object_unref (self->actions);

  G_OBJECT_CLASS (qf_rules_page_parent_class)->finalize (object);
}

static void
qf_rules_page_class_init (QfRulesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_rules_page_finalize;
  QF_SECTION_CLASS (klass)->update = qf_rules_page_update;

  g_type_ensure (QF_TYPE_REACH_PAD);
  gtk_widget_class_set_css_name (widget_class, "rulespanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-rules-page.ui");
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, refusal);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, controls);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, reaches);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, goals);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, states_row);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, states);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, edit_wires);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, drawing);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, pad);
  gtk_widget_class_bind_template_child (widget_class, QfRulesPage, overrun);
  gtk_widget_class_bind_template_callback (widget_class, states_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_reach);
}

static void
qf_rules_page_init (QfRulesPage *self)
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
  /* In GTK 4.8, children that were rooted before an action group was inserted do not see it. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "rules", G_ACTION_GROUP (self->actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (named_reaches); i++)
    add_reach_button (self, i);
  add_goal_buttons (self);
}
