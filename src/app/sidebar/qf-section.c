#include "qf-section.h"

#include "qf-signals.h"
#include "qf-widgets.h"

typedef struct
{
  QfReview *review;
} QfSectionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (QfSection, qf_section, ADW_TYPE_BIN)

static void
qf_section_dispose (GObject *object)
{
  QfSectionPrivate *priv = qf_section_get_instance_private (QF_SECTION (object));

  g_clear_object (&priv->review);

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
  g_autoptr (QfPresentation) shown = qf_presentation_ref (qf_section_get_presentation (self));

  QF_SECTION_GET_CLASS (self)->update (self, shown);
}

void
qf_section_set_review (QfSection *self, QfReview *review)
{
  QfSectionPrivate *priv = qf_section_get_instance_private (self);
  QfSectionClass *klass = QF_SECTION_GET_CLASS (self);

  g_return_if_fail (priv->review == NULL);

  priv->review = g_object_ref (review);
  if (klass->attach != NULL)
    klass->attach (self, review);
  qf_follow (self, review, "notify::presentation", update);
  update (self);
}

QfReview *
qf_section_get_review (QfSection *self)
{
  QfSectionPrivate *priv = qf_section_get_instance_private (self);

  return priv->review;
}

QfDocument *
qf_section_get_document (QfSection *self)
{
  return qf_review_get_document (qf_section_get_review (self));
}

const QfPresentation *
qf_section_get_presentation (QfSection *self)
{
  return qf_review_get_presentation (qf_section_get_review (self));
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
