#include "qf-steps.h"

#include <glib/gi18n.h>
#include <math.h>

#include "qf-option-table.h"
#include "qf-widgets.h"

/* The slider has a place for each step from none to all, and one more for the whole answer with
 * its marks, where it rests. */

#define WHOLE_SHOW_MS 12000
#define SHORTEST_STEP_MS 60
#define LONGEST_STEP_MS 900

struct _QfSteps
{
  QfSection parent_instance;

  QfOptionTable *options;
  GtkWidget *invitation;
  GtkLabel *caption;
  GtkButton *play;
  GtkAdjustment *position;

  int n_steps;
  gboolean updating;
  guint timer;
};

G_DEFINE_FINAL_TYPE (QfSteps, qf_steps, QF_TYPE_SECTION)

static int
get_step (QfSteps *self)
{
  return qf_section_get_presentation (QF_SECTION (self))->contents->choices.step;
}

static void
go_to (QfSteps *self, int place)
{
  qf_document_show_step (qf_section_get_document (QF_SECTION (self)),
                         place > self->n_steps ? QF_STEP_NONE : place);
}

static gboolean
may_animate (QfSteps *self)
{
  return adw_get_enable_animations (GTK_WIDGET (self));
}

static void
update_button (QfSteps *self)
{
  const char *icon = "media-playback-start-symbolic";
  const char *name = _ ("Play the Steps");

  if (self->timer != 0)
    {
      icon = "media-playback-pause-symbolic";
      name = _ ("Pause");
    }
  else if (!may_animate (self))
    {
      icon = "media-skip-forward-symbolic";
      name = _ ("Next Step");
    }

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

static gboolean
tick_cb (gpointer data)
{
  QfSteps *self = data;
  const QfComparison *shown = qf_section_get_presentation (QF_SECTION (self))->comparison;

  /* On a large grid, wait for each step to appear. */
  if (shown != NULL && shown->step == get_step (self))
    go_to (self, shown->step + 1);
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

  if (may_animate (self))
    self->timer =
        g_timeout_add (CLAMP (interval, SHORTEST_STEP_MS, LONGEST_STEP_MS), tick_cb, self);
  go_to (self, get_step (self) == QF_STEP_NONE ? 0 : get_step (self) + 1);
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
update_options (QfSteps *self, const QfPresentation *shown, gboolean stepping)
{
  const QfExplanation *explanation = shown->explanation;
  gboolean explains = stepping && shown->scene->problem->puzzle->explain_step != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->options), explains && explanation != NULL);
  if (explanation != NULL)
    qf_option_table_set_explanation (self->options, explanation, QF_OPTIONS_ALL);
  gtk_widget_set_visible (self->invitation, explains && explanation == NULL);
}

static void
qf_steps_update (QfSection *section, const QfPresentation *shown)
{
  QfSteps *self = QF_STEPS (section);
  const QfComparison *comparison = qf_presentation_get_comparison (shown);
  const QfScene *scene = shown->scene;
  gboolean stepping = comparison != NULL && comparison->step != QF_STEP_NONE;
  int step = get_step (self);

  self->n_steps = comparison != NULL ? scene->n_steps : 0;
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_steps > 0);
  if (step == QF_STEP_NONE || self->n_steps == 0)
    pause_show (self);
  else
    update_button (self);

  self->updating = TRUE;
  gtk_adjustment_configure (self->position, step == QF_STEP_NONE ? self->n_steps + 1 : step, 0,
                            self->n_steps + 1, 1, MAX (self->n_steps / 10, 1), 0);
  self->updating = FALSE;

  qf_label_set_optional_text (self->caption, stepping ? scene->caption : NULL);
  update_options (self, shown, stepping);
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

  g_type_ensure (QF_TYPE_OPTION_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-steps.ui");
  gtk_widget_class_bind_template_child (widget_class, QfSteps, options);
  gtk_widget_class_bind_template_child (widget_class, QfSteps, invitation);
  gtk_widget_class_bind_template_child (widget_class, QfSteps, caption);
  gtk_widget_class_bind_template_child (widget_class, QfSteps, play);
  gtk_widget_class_bind_template_child (widget_class, QfSteps, position);
  gtk_widget_class_bind_template_callback (widget_class, play_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, position_changed_cb);
}

static void
qf_steps_init (QfSteps *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-enable-animations", G_CALLBACK (pause_show), self,
                           G_CONNECT_SWAPPED);
}
