#include "qf-solving.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "qf-command.h"
#include "qf-files.h"
#include "qf-watch.h"

#define HOUR 3600.0
#define DAY (24 * HOUR)
#define YEAR (365.25 * DAY)

static char *
format_duration (double seconds)
{
  int n;

  if (!(seconds < 1e9 * YEAR))
    return g_strdup (_ ("more than a billion years"));
  if (seconds >= 2 * YEAR)
    {
      n = (int) lround (seconds / YEAR);
      return g_strdup_printf (ngettext ("about %d year", "about %d years", n), n);
    }
  if (seconds >= 2 * DAY)
    {
      n = (int) lround (seconds / DAY);
      return g_strdup_printf (ngettext ("about %d day", "about %d days", n), n);
    }
  if (seconds >= 2 * HOUR)
    {
      n = (int) lround (seconds / HOUR);
      return g_strdup_printf (ngettext ("about %d hour", "about %d hours", n), n);
    }
  if (seconds >= 120)
    {
      n = (int) lround (seconds / 60);
      return g_strdup_printf (ngettext ("about %d minute", "about %d minutes", n), n);
    }
  n = MAX ((int) ceil (seconds), 1);
  return g_strdup_printf (ngettext ("about %d second", "about %d seconds", n), n);
}

static char *
describe_progress (QfControl *control)
{
  g_autoptr (QfSolution) best = qf_control_dup_best (control);
  double seconds_left;
  double fraction = qf_control_get_progress (control, &seconds_left);
  g_autofree char *duration = format_duration (seconds_left);
  gint64 percent = (gint64) (100 * fraction);

  if (best == NULL)
    return g_strdup (_ ("Solving…"));
  if (fraction < 0 || seconds_left < 0)
    return g_strdup_printf (_ ("Searching; the best so far is %lld"), (long long) best->cost);
  /* Translators: the last is a time, such as “about 3 hours”. */
  return g_strdup_printf (_ ("Best so far %lld; %d%% searched, %s left"), (long long) best->cost,
                          (int) percent, duration);
}

QfSolution *
qf_solve_watched (const QfArguments *args, const QfProblem *problem, GError **error)
{
  static const QfWatchFuncs funcs = { describe_progress, qf_control_stop };
  g_autoptr (QfControl) control = qf_control_new (&(QfJobLimits){ args->time_limit }, NULL);
  QfWatch *watch = qf_watch_begin (&funcs, control);
  QfSolution *solution = qf_solve (problem, control, error);

  qf_watch_end (watch);
  return solution;
}

int
qf_report_status (const QfSolution *solution)
{
  g_autofree char *duration = NULL;

  if (solution->status != QF_STATUS_UNPROVEN)
    return QF_EXIT_DONE;

  duration = format_duration (solution->seconds_to_prove);
  if (solution->lower_bound == solution->cost)
    /* Translators: the last is a time, such as “about 3 hours”. */
    qf_print_message (_ ("The tie-break is not proven: no answer costs less than this one’s %lld, "
                         "but an equal one may sort before it. A full search would take %s"),
                      (long long) solution->cost, duration);
  else
    /* Translators: the last is a time, such as “about 3 hours”. */
    qf_print_message (
        _ ("Not proven best: this answer costs %lld, the lower bound is %lld, and a full search "
           "would take %s"),
        (long long) solution->cost, (long long) solution->lower_bound, duration);
  return QF_EXIT_UNPROVEN;
}
