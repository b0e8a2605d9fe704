#include "qf-candidate.h"

#include <glib/gi18n.h>

#include "qf-signals.h"

struct _QfCandidate
{
  GObject parent_instance;

  char *name;
  GFileMonitor *monitor;
  QfDocument *sheet;

  QfAssessment *assessment;
  QfVerdict *verdict; /* outlives its assessment, so that the list does not blink during a drag */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (QfCandidate, qf_candidate, G_TYPE_OBJECT)

static void
qf_candidate_finalize (GObject *object)
{
  QfCandidate *self = QF_CANDIDATE (object);

  g_free (self->name);
  g_clear_object (&self->monitor);
  g_clear_object (&self->sheet);
  g_clear_pointer (&self->assessment, qf_assessment_unref);
  g_clear_pointer (&self->verdict, qf_verdict_unref);

  G_OBJECT_CLASS (qf_candidate_parent_class)->finalize (object);
}

static void
qf_candidate_class_init (QfCandidateClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = qf_candidate_finalize;

  changed_signal = qf_signal_new_plain ("changed", QF_TYPE_CANDIDATE);
}

static void
qf_candidate_init (QfCandidate *self)
{
}

static QfCandidate *
candidate_new (const char *name, QfAssessment *assessment)
{
  QfCandidate *self = g_object_new (QF_TYPE_CANDIDATE, NULL);

  self->name = g_strdup (name);
  self->assessment = assessment;
  return self;
}

static void
start_over (QfCandidate *self, QfAssessment *assessment)
{
  qf_assessment_unref (self->assessment);
  self->assessment = assessment;
  g_signal_emit (self, changed_signal, 0);
}

QfCandidate *
qf_candidate_new_own (void)
{
  return candidate_new (_ ("Quadflip’s answer"), NULL);
}

static void
file_changed_cb (QfCandidate *self, GFile *file, GFile *other_file, GFileMonitorEvent event)
{
  /* The other events come while the program is still writing. */
  if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT || event == G_FILE_MONITOR_EVENT_DELETED)
    start_over (self, qf_assessment_new_for_file (self->assessment->file));
}

QfCandidate *
qf_candidate_new_for_file (GFile *file)
{
  g_autofree char *base_name = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base_name);
  QfCandidate *self = candidate_new (name, qf_assessment_new_for_file (file));

  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    qf_follow (self, self->monitor, "changed", file_changed_cb);
  return self;
}

QfCandidate *
qf_candidate_new_for_text (const char *name, GBytes *text)
{
  return candidate_new (name, qf_assessment_new_for_text (text));
}

QfCandidate *
qf_candidate_new_for_failure (const char *name, const char *summary, const char *sentence)
{
  return candidate_new (name, qf_assessment_new_for_failure (summary, sentence));
}

static void
sheet_changed_cb (QfCandidate *self)
{
  start_over (self, qf_assessment_new_for_cells (qf_document_get_problem (self->sheet)->cells));
}

QfCandidate *
qf_candidate_new_drawn (const char *name, const QfProblem *start)
{
  QfCandidate *self = candidate_new (name, qf_assessment_new_for_cells (start->cells));

  self->sheet = qf_document_new (start);
  qf_follow (self, self->sheet, "notify::problem", sheet_changed_cb);
  return self;
}

const char *
qf_candidate_get_name (QfCandidate *self)
{
  return self->name;
}

gboolean
qf_candidate_is_same_file (QfCandidate *self, QfCandidate *other)
{
  const QfAssessment *a = self->assessment;
  const QfAssessment *b = other->assessment;

  return a != NULL && b != NULL && a->file != NULL && b->file != NULL &&
         g_file_equal (a->file, b->file);
}

QfDocument *
qf_candidate_get_sheet (QfCandidate *self)
{
  return self->sheet;
}

const QfAssessment *
qf_candidate_get_assessment (QfCandidate *self)
{
  return self->assessment;
}

void
qf_candidate_keep_update (QfCandidate *self, const QfAssessment *original,
                          const QfAssessment *update)
{
  g_clear_pointer (&self->verdict, qf_verdict_unref);
  self->verdict = qf_verdict_ref (update->verdict);

  if (self->assessment == original)
    {
      qf_assessment_unref (self->assessment);
      self->assessment = qf_assessment_ref (update);
    }
}

const QfVerdict *
qf_candidate_get_verdict (QfCandidate *self)
{
  return self->verdict;
}
