#include "qf-headline.h"

#include <glib/gi18n.h>
#include <math.h>

#include "qf-widgets.h"

struct _QfHeadline
{
  QfSection parent_instance;

  GtkWidget *words;
  GtkLabel *title;
  GtkLabel *sentence;
  GtkLabel *caption;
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
update_job (QfHeadline *self, QfSolver *solver)
{
  gboolean slow = qf_solver_get_state (solver) == QF_SOLVER_SLOW;
  gboolean has_answer = qf_solver_get_current (solver) != NULL;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *time_left = NULL;
  double seconds_left;
  double fraction;

  gtk_widget_set_visible (GTK_WIDGET (self->go_on), qf_solver_can_go_on (solver));
  gtk_button_set_label (self->go_on, has_answer ? _ ("_Keep Searching") : _ ("_Solve"));
  gtk_widget_set_visible (self->job, slow);
  if (!slow)
    return;

  fraction = qf_solver_get_progress (solver, &seconds_left);
  if (fraction >= 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else if (now - self->last_pulse >= PULSE_INTERVAL)
    {
      self->last_pulse = now;
      gtk_progress_bar_pulse (self->progress);
    }

  time_left = has_answer ? describe_time_left (seconds_left) : NULL;
  qf_label_set_optional_text (self->job_label, time_left);
}

static void
set_words (QfHeadline *self, const char *headline, const char *sentence, const char *caption)
{
  gtk_label_set_label (self->title, headline);
  qf_label_set_optional_text (self->sentence, sentence);
  qf_label_set_optional_text (self->caption, caption);
}

static const char *
get_caption (QfReview *review)
{
  QfAnswers *answers = qf_review_get_answers (review);
  const QfComparison *comparison = qf_review_get_comparison (review);
  gboolean against_own =
      qf_answers_get_choices (answers)->reference == qf_answers_get_own (answers);

  /* The steps show their own caption, and a verdict already weighs an answer against Quadflip's. */
  if (comparison != NULL &&
      (comparison->step != QF_STEP_NONE || (comparison->verdict != NULL && against_own)))
    return NULL;
  return qf_review_get_scene (review)->caption;
}

static gboolean
is_good_news (QfReview *review)
{
  const QfComparison *comparison = qf_review_get_comparison (review);
  QfGame *game = qf_review_get_game (review);

  if (game != NULL)
    return qf_game_is_won (game);
  return comparison != NULL && comparison->verdict == NULL &&
         comparison->solution->status == QF_STATUS_OPTIMAL;
}

static void
qf_headline_update (QfSection *section, QfReview *review)
{
  QfHeadline *self = QF_HEADLINE (section);
  QfSolver *solver = qf_review_get_solver (review);
  const QfComparison *comparison = qf_review_get_comparison (review);
  gboolean waiting = qf_review_is_waiting (review);

  if (!waiting)
    set_words (self, qf_review_get_headline (review), qf_review_get_sentence (review),
               get_caption (review));
  else if (qf_solver_get_state (solver) == QF_SOLVER_STOPPED)
    set_words (self, _ ("Stopped"), _ ("This grid has no answer yet."), NULL);
  else
    set_words (self, _ ("Solving…"), NULL, NULL);

  qf_widget_set_css_class (self->words, "stale", !waiting && !qf_review_is_current (review));
  qf_widget_set_css_class (GTK_WIDGET (self->sentence), "success",
                           !waiting && is_good_news (review));
  qf_widget_set_verdict_style (GTK_WIDGET (self->title),
                               !waiting && comparison != NULL ? comparison->verdict : NULL);
  update_job (self, solver);
}

static void
qf_headline_class_init (QfHeadlineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  QF_SECTION_CLASS (klass)->update = qf_headline_update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/io/github/quadflip/Quadflip/qf-headline.ui");
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, words);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, title);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, sentence);
  gtk_widget_class_bind_template_child (widget_class, QfHeadline, caption);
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
