#include "qf-steps.h"

#include <glib/gi18n.h>
#include <math.h>

#include "qf-widgets.h"

/* The slider has a position for each step, from 0 to n_steps, and a last position for the whole
 * answer with its marks. When the method is shown, that last position is omitted, so that the user
 * cannot leave the method by accident. */

#define PLAYBACK_MS 12000
#define SHORTEST_STEP_MS 60
#define LONGEST_STEP_MS 900

struct _QfSteps
{
  QfSection parent_instance;

  GtkButton *play;
  GtkAdjustment *position;

  GtkEventController *page_keys; /* attached to the window */
  int n_steps;
  int last_position;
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
get_position (QfSteps *self)
{
  int step = get_shown (self)->contents->view_options.step;

  return step == QF_STEP_NONE ? self->last_position : MIN (step, self->last_position);
}

static void
go_to (QfSteps *self, int position)
{
  qf_document_show_step (qf_section_get_document (QF_SECTION (self)),
                         position > self->n_steps ? QF_STEP_NONE : position);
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
pause_playback (QfSteps *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  update_button (self);
}

/* Wraps around, so that the button under the pointer or the focus never turns insensitive. */
static void
move_by (QfSteps *self, int distance)
{
  int n_positions = self->last_position + 1;

  go_to (self, (get_position (self) + distance + n_positions) % n_positions);
}

static void
previous_clicked_cb (QfSteps *self)
{
  pause_playback (self);
  move_by (self, -1);
}

static void
next_clicked_cb (QfSteps *self)
{
  pause_playback (self);
  move_by (self, 1);
}

static gboolean
tick_cb (gpointer data)
{
  QfSteps *self = data;
  const QfScene *scene = get_shown (self)->scene;

  /* On a large grid, wait for each step to appear. */
  if (scene != NULL && scene->step == get_position (self))
    move_by (self, 1);
  return G_SOURCE_CONTINUE;
}

static void
play_clicked_cb (QfSteps *self)
{
  guint interval = PLAYBACK_MS / MAX (self->n_steps, 1);

  if (self->timer != 0)
    {
      pause_playback (self);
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

  pause_playback (self);
  go_to (self, (int) lround (gtk_adjustment_get_value (self->position)));
}

static void
qf_steps_update (QfSection *section, const QfDisplayState *shown)
{
  QfSteps *self = QF_STEPS (section);
  gboolean comparing = qf_display_state_get_comparison (shown) != NULL;

  self->n_steps = comparing ? shown->scene->n_steps : 0;
  self->last_position = self->n_steps + (self->n_steps > 0 && !shown->shows_method);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->n_steps > 0 && !qf_display_state_is_blank (shown));
  if (get_position (self) == self->last_position)
    pause_playback (self);
  else
    update_button (self);

  self->updating = TRUE;
  gtk_adjustment_configure (self->position, get_position (self), 0, self->last_position, 1,
                            MAX (self->n_steps / 10, 1), 0);
  self->updating = FALSE;
}

/* A presenter's remote control sends Page Up and Page Down. While a step is shown, these keys move
 * between steps. In full screen they also start the steps. Otherwise they keep their usual
 * meaning. */
static gboolean
page_key_cb (QfSteps *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWindow *window = qf_widget_get_window (GTK_WIDGET (self));
  GtkWidget *focus = gtk_window_get_focus (window);
  gboolean forwards = keyval == GDK_KEY_Page_Down || keyval == GDK_KEY_KP_Page_Down;
  gboolean backwards = keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_KP_Page_Up;

  if (!(forwards || backwards) || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0 ||
      self->n_steps == 0 || GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
    return GDK_EVENT_PROPAGATE;
  if (get_position (self) > self->n_steps && !gtk_window_is_fullscreen (window))
    return GDK_EVENT_PROPAGATE;

  pause_playback (self);
  move_by (self, forwards ? 1 : -1);
  return GDK_EVENT_STOP;
}

/* The keys work wherever the focus is, and while the sidebar is hidden. */
static void
qf_steps_root (GtkWidget *widget)
{
  QfSteps *self = QF_STEPS (widget);

  GTK_WIDGET_CLASS (qf_steps_parent_class)->root (widget);
  self->page_keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (self->page_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->page_keys, "key-pressed", G_CALLBACK (page_key_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->page_keys);
}

static void
qf_steps_unroot (GtkWidget *widget)
{
  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&QF_STEPS (widget)->page_keys));
  GTK_WIDGET_CLASS (qf_steps_parent_class)->unroot (widget);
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
  widget_class->root = qf_steps_root;
  widget_class->unroot = qf_steps_unroot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-steps.ui");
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
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-enable-animations", G_CALLBACK (pause_playback), self,
                           G_CONNECT_SWAPPED);
}
