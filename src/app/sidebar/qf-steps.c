#include "qf-steps.h"

#include <glib/gi18n.h>
#include <math.h>

/* The slider has a place for each step from none to all, and one more for the whole answer with
 * its marks, where it rests. The method has no such place, so that trying first rows never ends
 * it by accident. */

#define WHOLE_SHOW_MS 12000
#define SHORTEST_STEP_MS 60
#define LONGEST_STEP_MS 900

struct _QfSteps
{
  QfSection parent_instance;

  GtkWidget *controls;
  GtkButton *play;
  GtkAdjustment *position;

  GSimpleAction *method;
  int n_steps;
  int last_place;
  gboolean updating;
  guint timer;
};

G_DEFINE_FINAL_TYPE (QfSteps, qf_steps, QF_TYPE_SECTION)

static const QfDisplayState *
get_shown (QfSteps *self)
{
  return qf_section_get_display_state (QF_SECTION (self));
}

static int
get_place (QfSteps *self)
{
  int step = get_shown (self)->contents->view_options.step;

  return step == QF_STEP_NONE ? self->last_place : MIN (step, self->last_place);
}

static void
go_to (QfSteps *self, int place)
{
  qf_document_show_step (qf_section_get_document (QF_SECTION (self)),
                         place > self->n_steps ? QF_STEP_NONE : place);
}

static void
update_button (QfSteps *self)
{
  const char *icon =
      self->timer != 0 ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";
  const char *name = self->timer != 0 ? _ ("Pause") : _ ("Play the Steps");

  gtk_widget_set_visible (GTK_WIDGET (self->play), adw_get_enable_animations (GTK_WIDGET (self)));
  if (g_strcmp0 (icon, gtk_button_get_icon_name (self->play)) == 0)
    return;
  gtk_button_set_icon_name (self->play, icon);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
}

static void
pause_show (QfSteps *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  update_button (self);
}

/* Goes round, so that the button under the pointer or the focus never turns insensitive. */
static void
move_by (QfSteps *self, int places)
{
  int n_places = self->last_place + 1;

  go_to (self, (get_place (self) + places + n_places) % n_places);
}

static void
previous_clicked_cb (QfSteps *self)
{
  pause_show (self);
  move_by (self, -1);
}

static void
next_clicked_cb (QfSteps *self)
{
  pause_show (self);
  move_by (self, 1);
}

static gboolean
tick_cb (gpointer data)
{
  QfSteps *self = data;
  const QfScene *scene = get_shown (self)->scene;

  /* On a large grid, wait for each step to appear. */
  if (scene != NULL && scene->step == get_place (self))
    move_by (self, 1);
  return G_SOURCE_CONTINUE;
}

static void
play_clicked_cb (QfSteps *self)
{
  guint interval = WHOLE_SHOW_MS / MAX (self->n_steps, 1);

  if (self->timer != 0)
    {
      pause_show (self);
      return;
    }

  self->timer = g_timeout_add (CLAMP (interval, SHORTEST_STEP_MS, LONGEST_STEP_MS), tick_cb, self);
  move_by (self, 1);
}

static void
position_changed_cb (QfSteps *self)
{
  if (self->updating)
    return;

  pause_show (self);
  go_to (self, (int) lround (gtk_adjustment_get_value (self->position)));
}

static void
method_cb (QfSteps *self, GVariant *state)
{
  pause_show (self);
  qf_controller_show_method (qf_section_get_controller (QF_SECTION (self)),
                             g_variant_get_boolean (state));
}

static void
qf_steps_update (QfSection *section, const QfDisplayState *shown)
{
  QfSteps *self = QF_STEPS (section);
  gboolean comparing = qf_display_state_get_comparison (shown) != NULL;
  gboolean has_method = comparing && shown->scene->has_method;

  self->n_steps = comparing ? shown->scene->n_steps : 0;
  self->last_place = self->n_steps + (self->n_steps > 0 && !shown->shows_method);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_steps > 0 || has_method);
  gtk_widget_set_sensitive (self->controls, self->n_steps > 0);
  g_simple_action_set_enabled (self->method, has_method);
  g_simple_action_set_state (self->method, g_variant_new_boolean (shown->shows_method));
  if (get_place (self) == self->last_place)
    pause_show (self);
  else
    update_button (self);

  self->updating = TRUE;
  gtk_adjustment_configure (self->position, get_place (self), 0, self->last_place, 1,
                            MAX (self->n_steps / 10, 1), 0);
  self->updating = FALSE;
}

static void
qf_steps_dispose (GObject *object)
{
  g_clear_handle_id (&QF_STEPS (object)->timer, g_source_remove);

  G_OBJECT_CLASS (qf_steps_parent_class)->dispose (object);
}

static void
qf_steps_class_init (QfStepsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = qf_steps_dispose;
  QF_SECTION_CLASS (klass)->update = qf_steps_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-steps.ui");
  gtk_widget_class_bind_template_child (widget_class, QfSteps, controls);
  gtk_widget_class_bind_template_child (widget_class, QfSteps, play);
  gtk_widget_class_bind_template_child (widget_class, QfSteps, position);
  gtk_widget_class_bind_template_callback (widget_class, previous_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, position_changed_cb);
}

static void
qf_steps_init (QfSteps *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) method =
      g_simple_action_new_stateful ("method", NULL, g_variant_new_boolean (FALSE));

  self->method = method;
  g_signal_connect_swapped (method, "change-state", G_CALLBACK (method_cb), self);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (method));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "steps", G_ACTION_GROUP (actions));

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-enable-animations", G_CALLBACK (pause_show), self,
                           G_CONNECT_SWAPPED);
}
