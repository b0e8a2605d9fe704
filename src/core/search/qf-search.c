/* Decoding goes first where the members are many, since it may prove a light one at once. When it
 * has become the slower way to a proof, a sweep takes over. */

#include "qf-search.h"

#include <math.h>

#include "qf-decoder.h"
#include "qf-sweep.h"

/* Below this, a sweep ends sooner than decoding could begin. */
#define MIN_DIMENSION_TO_DECODE 24
#define REPORT_INTERVAL (G_USEC_PER_SEC / 25)
/* A bar that would not move within a day says nothing. */
#define MAX_SECONDS_WITH_PROGRESS (24.0 * 60 * 60)

struct _QfSearch
{
  QfOutcome outcome;
  QfRecord *record;
  QfDecoder *decoder;
  QfSweep *sweep; /* NULL until it takes over */
};

typedef struct
{
  QfSearch *search;
  QfSearchContext context;
  QfOutcomeFunc improved;
  gpointer user_data;

  gint64 report_time;
  gint64 method_start_time;
  double method_start_work;
} Run;

static QfEffort
get_effort (const Run *run)
{
  const QfSearch *self = run->search;
  QfEffort decoding = qf_decoder_get_effort (self->decoder);
  QfEffort sweeping;

  if (self->sweep == NULL)
    return (QfEffort){ decoding.done, MIN (decoding.left, qf_sweep_estimate (run->context.coset)) };

  sweeping = qf_sweep_get_effort (self->sweep);
  return (QfEffort){ decoding.done + sweeping.done, sweeping.left };
}

static void
start_clock (Run *run)
{
  run->method_start_time = g_get_monotonic_time ();
  run->method_start_work = get_effort (run).done;
}

/* At the pace so far, once there has been one. */
static double
estimate_seconds (const Run *run, QfEffort effort)
{
  double seconds = (double) (g_get_monotonic_time () - run->method_start_time) / G_USEC_PER_SEC;
  double work = effort.done - run->method_start_work;

  if (work < QF_WORKER_POOL_MOMENT)
    return effort.left / qf_worker_pool_count_threads (run->context.control);
  return effort.left * seconds / work;
}

/* Returns TRUE if the member or the bound is new. */
static gboolean
update_outcome (const Run *run, gboolean proven)
{
  QfSearch *self = run->search;
  const QfCoset *coset = run->context.coset;
  const QfOutcome old = self->outcome;
  g_autofree guint64 *old_member = old.member;
  /* Read first, so that every member below this bound has reached the record. */
  gint64 bound = qf_decoder_get_bound (self->decoder);
  g_autofree guint64 *choice = qf_record_dup_choice (self->record, 0);
  guint64 *member = qf_coset_dup_member (coset, choice);
  gint64 weight = qf_bits_count (member, qf_bits_words (coset->length));

  self->outcome = (QfOutcome){
    .member = member,
    .weight = weight,
    .lower_bound = proven ? weight : MIN (MAX (bound, 1), weight),
    .proven = proven,
    .seconds_to_prove = proven ? 0 : estimate_seconds (run, get_effort (run)),
  };
  return old_member == NULL || weight != old.weight || self->outcome.lower_bound != old.lower_bound;
}

static void
report (Run *run)
{
  QfEffort effort = get_effort (run);
  double seconds = estimate_seconds (run, effort);

  if (seconds <= MAX_SECONDS_WITH_PROGRESS && effort.done + effort.left > 0)
    qf_control_post_progress (run->context.control, effort.done / (effort.done + effort.left),
                              seconds);
  else
    qf_control_post_progress (run->context.control, -1, -1);

  if (run->improved != NULL && update_outcome (run, FALSE))
    run->improved (&run->search->outcome, run->user_data);
  run->report_time = g_get_monotonic_time ();
}

static void
watch (gpointer data)
{
  Run *run = data;

  if (g_get_monotonic_time () - run->report_time >= REPORT_INTERVAL)
    report (run);
}

static gboolean
prove (Run *run)
{
  QfSearch *self = run->search;
  const QfCoset *coset = run->context.coset;
  double sweep_work = qf_sweep_estimate (coset);

  /* Only the origin can be blank, since every other member has a one where its choice begins. */
  if (coset->dimension == 0 || qf_record_get_weight (self->record) == 0)
    return TRUE;

  if (sweep_work >= QF_WORKER_POOL_MOMENT)
    {
      start_clock (run);
      report (run);
      if (self->sweep == NULL && coset->dimension >= MIN_DIMENSION_TO_DECODE &&
          qf_decoder_run (self->decoder, &run->context, sweep_work))
        return TRUE;
      if (isinf (sweep_work) || qf_control_should_stop (run->context.control))
        return FALSE;
    }

  if (self->sweep == NULL)
    self->sweep = qf_sweep_new (coset);
  start_clock (run);
  return qf_sweep_run (self->sweep, &run->context);
}

static QfSearch *
search_new (const QfCoset *coset, const QfSearch *earlier)
{
  QfSearch *self = g_new0 (QfSearch, 1);

  if (earlier == NULL)
    {
      self->record = qf_record_new (coset->dimension,
                                    qf_bits_count (coset->origin, qf_bits_words (coset->length)));
      self->decoder = qf_decoder_new ();
    }
  else
    {
      self->record = qf_record_copy (earlier->record);
      self->decoder = qf_decoder_copy (earlier->decoder);
      self->sweep = earlier->sweep != NULL ? qf_sweep_copy (earlier->sweep) : NULL;
    }
  return self;
}

QfSearch *
qf_search_run (const QfCoset *coset, const QfSearch *earlier, QfControl *control,
               QfOutcomeFunc improved, gpointer user_data)
{
  QfSearch *self = search_new (coset, earlier);
  Run run = {
    .search = self,
    .context = { coset, self->record, control, watch, &run },
    .improved = improved,
    .user_data = user_data,
  };

  update_outcome (&run, prove (&run));
  return self;
}

void
qf_search_free (QfSearch *self)
{
  g_free (self->outcome.member);
  qf_record_free (self->record);
  qf_decoder_free (self->decoder);
  g_clear_pointer (&self->sweep, qf_sweep_free);
  g_free (self);
}

const QfOutcome *
qf_search_get_outcome (const QfSearch *self)
{
  return &self->outcome;
}

gboolean
qf_search_count_lightest (const QfSearch *self, QfCount *count)
{
  guint64 n_lightest;

  if (!self->outcome.proven)
    return FALSE;

  if (self->sweep != NULL)
    n_lightest = qf_sweep_count (self->sweep, self->outcome.weight);
  else if (!qf_record_count (self->record, &n_lightest))
    return FALSE;

  *count = qf_count_exact (n_lightest);
  return TRUE;
}

guint64 *
qf_search_dup_nth_lightest (const QfSearch *self, const QfCoset *coset, guint64 n,
                            QfControl *control, GError **error)
{
  g_autofree guint64 *choice =
      self->sweep != NULL
          ? qf_sweep_dup_nth_choice (self->sweep, coset, self->outcome.weight, n, control, error)
          : qf_record_dup_choice (self->record, n);

  return choice != NULL ? qf_coset_dup_member (coset, choice) : NULL;
}
