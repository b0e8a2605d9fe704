#include "qf-side-pages.h"

#include "qf-figure.h"
#include "qf-layout.h"
#include "qf-reach.h"
#include "qf-rules-page.h"
#include "qf-signals.h"

#define GOAL_PICTURE_SIZE 36
/* A uniform goal is easier to see in a picture with few tiles. */
#define MAX_PLAIN_GOAL_SIDE 3

struct _QfSidePages
{
  QfSection parent_instance;

  GtkWidget *top;
  GtkWidget *goal;
  AdwBin *goal_picture;
  GtkLabel *goal_words;
  GtkStack *stack;
  QfSidebar *sidebar;
  QfSection *rules_page;

  QfDocument *document; /* a weak pointer to the document shown last */
  QfMode mode;
  gboolean editing_wires;
};

G_DEFINE_FINAL_TYPE (QfSidePages, qf_side_pages, QF_TYPE_SECTION)

static QfDiagram *
make_goal_picture (const QfProblem *problem, const QfSolution *solution)
{
  g_autoptr (QfGrid) goal = NULL;
  g_autoptr (QfProblem) corner = NULL;

  if (problem->holes == NULL && problem->drawn_goal == NULL && problem->rules.goal != QF_GOAL_SAME)
    {
      QfSize size = { MIN (problem->size.rows, MAX_PLAIN_GOAL_SIDE),
                      MIN (problem->size.columns, MAX_PLAIN_GOAL_SIDE) };

      problem = corner = qf_problem_resize (problem, size, QF_FIT_CROP, NULL);
    }
  goal = problem->puzzle->dup_goal (problem, corner == NULL ? solution : NULL);
  return qf_diagram_new (problem, goal, NULL);
}

static void
fill_goal (QfSidePages *self, const QfDisplayState *shown)
{
  const QfProblem *problem = shown->contents->problem;
  const QfComparison *comparison = qf_display_state_get_comparison (shown);
  gboolean is_solved = comparison != NULL && qf_problem_equal (comparison->problem, problem);
  g_autoptr (QfDiagram) picture =
      make_goal_picture (problem, is_solved ? comparison->solution : NULL);
  g_autofree char *words = problem->puzzle->describe_goal (problem);

  qf_figure_set_diagram (QF_FIGURE (adw_bin_get_child (self->goal_picture)), picture);
  gtk_label_set_text (self->goal_words, words);
}

static void
qf_side_pages_update (QfSection *section, const QfDisplayState *shown)
{
  QfSidePages *self = QF_SIDE_PAGES (section);
  const QfProblem *problem = shown->contents->problem;
  gboolean is_new = g_set_weak_pointer (&self->document, qf_section_get_document (section));

  /* A new board without wires opens on the Rules page. The controls for playing and for drawing an
   * answer are on the answer page. */
  if (is_new && qf_reach_is_empty (&problem->rules, problem->size))
    gtk_stack_set_visible_child_name (self->stack, "rules");
  else if (is_new || shown->mode != self->mode || !problem->puzzle->takes_rules)
    gtk_stack_set_visible_child_name (self->stack, "answer");
  self->mode = shown->mode;

  gtk_widget_set_visible (self->top,
                          problem->puzzle->takes_rules && !qf_document_is_test (self->document));
  /* During play there is no solution, so keep the goal picture from before. */
  if (problem->puzzle->takes_rules && shown->mode != QF_MODE_PLAY)
    fill_goal (self, shown);
}

static void
qf_side_pages_attach (QfSection *section, QfController *controller)
{
  QfSidePages *self = QF_SIDE_PAGES (section);

  qf_section_set_controller (QF_SECTION (self->sidebar), controller);
  qf_section_set_controller (self->rules_page, controller);
}

/* A narrow window has the sidebar under the grid, where there is more width than height. */
static void
arrange (QfSidePages *self, GParamSpec *pspec, QfLayout *layout)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->top), qf_layout_is_narrow (layout)
                                                                  ? GTK_ORIENTATION_HORIZONTAL
                                                                  : GTK_ORIENTATION_VERTICAL);
}

static void
qf_side_pages_root (GtkWidget *widget)
{
  GtkWidget *layout = gtk_widget_get_ancestor (widget, QF_TYPE_LAYOUT);

  GTK_WIDGET_CLASS (qf_side_pages_parent_class)->root (widget);
  if (layout != NULL)
    qf_follow (widget, layout, "notify::narrow", arrange);
}

static void
qf_side_pages_finalize (GObject *object)
{
  g_clear_weak_pointer (&QF_SIDE_PAGES (object)->document);

  G_OBJECT_CLASS (qf_side_pages_parent_class)->finalize (object);
}

static void
qf_side_pages_class_init (QfSidePagesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = qf_side_pages_finalize;
  widget_class->root = qf_side_pages_root;
  QF_SECTION_CLASS (klass)->attach = qf_side_pages_attach;
  QF_SECTION_CLASS (klass)->update = qf_side_pages_update;

  g_type_ensure (QF_TYPE_RULES_PAGE);
  g_type_ensure (QF_TYPE_SIDEBAR);
  gtk_widget_class_set_css_name (widget_class, "sidepages");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-side-pages.ui");
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, top);
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, goal);
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, goal_picture);
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, goal_words);
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, stack);
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, sidebar);
  gtk_widget_class_bind_template_child (widget_class, QfSidePages, rules_page);
}

static void
qf_side_pages_init (QfSidePages *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->goal_picture, qf_figure_new_thumbnail (GOAL_PICTURE_SIZE));
}

QfSidebar *
qf_side_pages_get_sidebar (QfSidePages *self)
{
  return self->sidebar;
}

/* Returns to the answer page when the user has finished editing wires. */
static void
tool_changed_cb (QfSidePages *self, const char *action, GVariant *state)
{
  const char *tool = g_variant_get_string (state, NULL);

  if (self->editing_wires && g_str_equal (tool, "pencil"))
    gtk_stack_set_visible_child_name (self->stack, "answer");
  self->editing_wires = g_str_equal (tool, "wire");
}

void
qf_side_pages_follow_tool (QfSidePages *self, GActionGroup *edit_actions)
{
  qf_follow (self, edit_actions, "action-state-changed::tool", tool_changed_cb);
}

void
qf_side_pages_show_goal (QfSidePages *self, gboolean shown)
{
  gtk_widget_set_visible (self->goal, shown);
}
