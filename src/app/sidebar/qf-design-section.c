#include "qf-design-section.h"

#include "qf-position.h"
#include "qf-reach.h"

struct _QfDesignSection
{
  QfSection parent_instance;

  GtkWidget *picture_controls;
  GtkWidget *best_position;
  GtkWidget *make_solvable;
};

G_DEFINE_FINAL_TYPE (QfDesignSection, qf_design_section, QF_TYPE_SECTION)

/* While the board is being entered, the button would move under the pointer when the advice
 * appears above it. */
static gboolean
offers_repair (const QfComparison *comparison)
{
  const QfProblem *problem = comparison->problem;

  return comparison->solution->status == QF_STATUS_IMPOSSIBLE &&
         comparison->detail != QF_DETAIL_NOTHING && problem->states.count == 2 &&
         !qf_reach_is_empty (&problem->rules, problem->size);
}

/* A user who has added answers is comparing them, and does not want to change the grid. */
static void
qf_design_section_update (QfSection *section, const QfDisplayState *shown)
{
  QfDesignSection *self = QF_DESIGN_SECTION (section);
  const QfComparison *comparison = qf_display_state_get_comparison (shown);
  gboolean designing = comparison != NULL && comparison->step == QF_STEP_NONE &&
                       comparison->reference == NULL && shown->contents->answers->len == 0 &&
                       shown->explanation == NULL;
  gboolean picture =
      designing && comparison->problem->puzzle == &qf_slikar && shown->scene->stops != NULL;
  gboolean board = designing && offers_repair (comparison);

  gtk_widget_set_visible (GTK_WIDGET (self), picture || board);
  gtk_widget_set_visible (self->picture_controls, picture);
  gtk_widget_set_visible (self->best_position,
                          picture && comparison->problem->size.rows <= QF_POSITION_MAX_SIDE);
  gtk_widget_set_visible (self->make_solvable, board);
}

static void
qf_design_section_class_init (QfDesignSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_design_section_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-design-section.ui");
  gtk_widget_class_bind_template_child (widget_class, QfDesignSection, picture_controls);
  gtk_widget_class_bind_template_child (widget_class, QfDesignSection, best_position);
  gtk_widget_class_bind_template_child (widget_class, QfDesignSection, make_solvable);
}

static void
qf_design_section_init (QfDesignSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
