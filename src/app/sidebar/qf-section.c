#include "qf-section.h"

#include "qf-signals.h"
#include "qf-widgets.h"

typedef struct
{
  QfController *controller;
} QfSectionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QfSection, qf_section, ADW_TYPE_BIN)

static void
qf_section_dispose (GObject *object)
{
  QfSectionPrivate *priv = qf_section_get_instance_private (QF_SECTION (object));

  g_clear_object (&priv->controller);

  G_OBJECT_CLASS (qf_section_parent_class)->dispose (object);
}

static void
qf_section_class_init (QfSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = qf_section_dispose;
}

static void
qf_section_init (QfSection *self)
{
}

static void
update (QfSection *self)
{
  g_autoptr (QfDisplayState) shown = qf_display_state_ref (qf_section_get_display_state (self));

  QF_SECTION_GET_CLASS (self)->update (self, shown);
}

void
qf_section_set_controller (QfSection *self, QfController *controller)
{
  QfSectionPrivate *priv = qf_section_get_instance_private (self);
  QfSectionClass *klass = QF_SECTION_GET_CLASS (self);

  g_return_if_fail (priv->controller == NULL);

  priv->controller = g_object_ref (controller);
  if (klass->attach != NULL)
    klass->attach (self, controller);
  qf_follow (self, controller, "notify::display-state", update);
  update (self);
}

QfController *
qf_section_get_controller (QfSection *self)
{
  QfSectionPrivate *priv = qf_section_get_instance_private (self);

  return priv->controller;
}

QfDocument *
qf_section_get_document (QfSection *self)
{
  return qf_controller_get_document (qf_section_get_controller (self));
}

const QfDisplayState *
qf_section_get_display_state (QfSection *self)
{
  return qf_controller_get_display_state (qf_section_get_controller (self));
}

void
qf_widget_set_verdict_style (GtkWidget *widget, const QfVerdict *verdict)
{
  gboolean right = verdict != NULL && verdict->kind == QF_VERDICT_RIGHT;
  gboolean in_doubt = verdict != NULL && verdict->kind == QF_VERDICT_UNPROVEN;

  qf_widget_set_css_class (widget, "success", right);
  qf_widget_set_css_class (widget, "warning", in_doubt);
  qf_widget_set_css_class (widget, "error", verdict != NULL && !right && !in_doubt);
}

gboolean
qf_display_state_is_blank (const QfDisplayState *shown)
{
  const QfComparison *comparison = qf_display_state_get_comparison (shown);

  return comparison != NULL && comparison->problem_is_new && comparison->step == QF_STEP_NONE &&
         qf_grid_is_blank (comparison->problem->cells);
}
