#include "qf-presentation.h"

G_DEFINE_BOXED_TYPE (QfPresentation, qf_presentation, qf_presentation_ref, qf_presentation_unref)

QfPresentation *
qf_presentation_new (const QfContents *contents)
{
  QfPresentation *self = g_rc_box_new0 (QfPresentation);

  self->contents = qf_contents_ref (contents);
  return self;
}

QfPresentation *
qf_presentation_ref (const QfPresentation *self)
{
  return g_rc_box_acquire ((QfPresentation *) self);
}

static void
presentation_clear (gpointer data)
{
  QfPresentation *self = data;

  qf_contents_unref (self->contents);
  g_clear_pointer (&self->scene, qf_scene_unref);
  g_clear_pointer (&self->findings, qf_scene_job_unref);
  g_clear_pointer (&self->explanation, qf_explanation_unref);
}

void
qf_presentation_unref (QfPresentation *self)
{
  g_rc_box_release_full (self, presentation_clear);
}

const QfScene *
qf_presentation_get_scene (const QfPresentation *self)
{
  return self->freshness != QF_SCENE_WAITING ? self->scene : NULL;
}

const QfComparison *
qf_presentation_get_comparison (const QfPresentation *self)
{
  return self->freshness != QF_SCENE_WAITING ? self->comparison : NULL;
}

const QfVerdict *
qf_presentation_get_verdict (const QfPresentation *self, guint id)
{
  if (qf_presentation_get_comparison (self) == NULL)
    return NULL;
  return qf_scene_job_get_verdict (self->findings, id);
}

QfRect
qf_presentation_get_explained_square (const QfPresentation *self)
{
  return self->explanation != NULL ? self->explanation->square : (QfRect){ 0 };
}
