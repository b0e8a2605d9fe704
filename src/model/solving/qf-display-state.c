#include "qf-display-state.h"

G_DEFINE_BOXED_TYPE (QfDisplayState, qf_display_state, qf_display_state_ref, qf_display_state_unref)

QfDisplayState *
qf_display_state_new (const QfContents *contents)
{
  QfDisplayState *self = g_rc_box_new0 (QfDisplayState);

  self->contents = qf_contents_ref (contents);
  return self;
}

QfDisplayState *
qf_display_state_ref (const QfDisplayState *self)
{
  return g_rc_box_acquire ((QfDisplayState *) self);
}

static void
display_state_clear (gpointer data)
{
  QfDisplayState *self = data;

  qf_contents_unref (self->contents);
  g_clear_pointer (&self->scene, qf_scene_unref);
  g_clear_pointer (&self->evaluation, qf_evaluation_unref);
  g_clear_pointer (&self->explanation, qf_explanation_unref);
}

void
qf_display_state_unref (QfDisplayState *self)
{
  g_rc_box_release_full (self, display_state_clear);
}

const QfScene *
qf_display_state_get_scene (const QfDisplayState *self)
{
  return self->scene_status != QF_SCENE_WAITING ? self->scene : NULL;
}

const QfComparison *
qf_display_state_get_comparison (const QfDisplayState *self)
{
  return self->scene_status != QF_SCENE_WAITING ? self->comparison : NULL;
}

const QfVerdict *
qf_display_state_get_verdict (const QfDisplayState *self, guint id)
{
  if (qf_display_state_get_comparison (self) == NULL)
    return NULL;
  return qf_evaluation_get_verdict (self->evaluation, id);
}

QfRect
qf_display_state_get_explained_square (const QfDisplayState *self)
{
  return self->explanation != NULL ? self->explanation->square : (QfRect){ 0 };
}
