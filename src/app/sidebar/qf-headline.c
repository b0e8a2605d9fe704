#include "qf-headline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "qf-widgets.h"

struct _QfHeadline
{
  QfSection parent_instance;

  GtkLabel *title;
  GtkWidget *job;
  GtkProgressBar *progress;
  GtkLabel *job_label;
  GtkButton *go_on;

  gint64 last_pulse;
};

G_DEFINE_FINAL_TYPE (QfHeadline, qf_headline, QF_TYPE_SECTION)

#define PULSE_INTERVAL (80 * G_TIME_SPAN_MILLISECOND)

static char *
describe_time_left (double seconds)
{
  int n;

  if (seconds < 0)
    return g_strdup (_ ("Searching…"));
  if (seconds >= 48 * 3600)
    return g_strdup (_ ("A full search would take days or more"));

  if (seconds < 90)
    {
      n = MAX ((int) ceil (seconds), 1);
      return g_strdup_printf (ngettext ("About %d second left", "About %d seconds left", n), n);
    }
  if (seconds < 90 * 60)
    {
      n = (int) lround (seconds / 60);
      return g_strdup_printf (ngettext ("About %d minute left", "About %d minutes left", n), n);
    }
  n = (int) lround (seconds / 3600);
  return g_strdup_printf (ngettext ("About %d hour left", "About %d hours left", n), n);
}

static void
update_job (QfHeadline *self, const QfSolverProgress *solver)
{
  gboolean slow = solver->state == QF_SOLVER_SLOW;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *time_left = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->go_on), solver->can_resume);
  gtk_button_set_label (self->go_on, solver->has_answer ? _ ("_Keep Searching") : _ ("_Solve"));
  gtk_widget_set_visible (self->job, slow);
  if (!slow)
    return;

  if (solver->fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress, solver->fraction);
  else if (now - self->last_pulse >= PULSE_INTERVAL)
    {
      self->last_pulse = now;
      gtk_progress_bar_pulse (self->progress);
    }

  time_left = solver->has_answer ? describe_time_left (solver->seconds_left) : NULL;
  qf_label_set_optional_text (self->job_label, time_left);
}

static void
qf_headline_update (QfSection *section, const QfDisplayState *shown)
{
  QfHeadline *self = QF_HEADLINE (section);
  const QfScene *scene = qf_display_state_get_scene (shown);

  if (scene != NULL)
    gtk_label_set_label (self->title, scene->headline);
  else if (shown->solver.state == QF_SOLVER_STOPPED)
    gtk_label_set_label (self->title, _ ("Stopped"));
  else
    gtk_label_set_label (self->title, _ ("Solving…"));

  qf_widget_set_css_class (GTK_WIDGET (self->title), "stale",
                           shown->scene_status == QF_SCENE_STALE);
  qf_widget_set_verdict_style (GTK_WIDGET (self->title), scene != NULL ? scene->verdict : NULL);
  update_job (self, &shown->solver);
}

static void
qf_headline_class_init (QfHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_headline_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-headline.ui");
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, title);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, job);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, progress);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, job_label);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, go_on);
}

static void
qf_headline_init (QfHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
