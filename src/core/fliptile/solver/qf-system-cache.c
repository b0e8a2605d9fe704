#include "qf-system-cache.h"

#include <pthread.h>

#include "qf-chase.h"
#include "qf-elimination.h"

#define N_KEPT 4

typedef struct
{
  QfProblem *problem;
  QfSystem *system;
} Kept;

static pthread_mutex_t kept_lock = PTHREAD_MUTEX_INITIALIZER;
static Kept kept[N_KEPT]; /* the newest first */

/* The goal decides which tiles to turn, and has no part in the system unless it is "same". */
static QfRules
rules_without_goal (const QfProblem *problem)
{
  QfRules rules = problem->rules;

  if (rules.goal != QF_GOAL_SAME)
    rules.goal = QF_GOAL_WHITE;
  rules.states.coloured = FALSE;
  rules.drawn_goal = NULL;
  return rules;
}

static gboolean
have_same_system (const QfProblem *a, const QfProblem *b)
{
  QfRules a_rules = rules_without_goal (a);
  QfRules b_rules = rules_without_goal (b);

  return qf_size_equal (a->size, b->size) && qf_rules_equal (&a_rules, &b_rules);
}

static QfSystem *
find_kept (const QfProblem *problem)
{
  QfSystem *system = NULL;

  pthread_mutex_lock (&kept_lock);
  for (int i = 0; i < N_KEPT && system == NULL; i++)
    if (kept[i].problem != NULL && have_same_system (kept[i].problem, problem))
      system = qf_system_ref (kept[i].system);
  pthread_mutex_unlock (&kept_lock);
  return system;
}

static void
keep (const QfProblem *problem, QfSystem *system)
{
  pthread_mutex_lock (&kept_lock);
  g_clear_pointer (&kept[N_KEPT - 1].problem, qf_problem_unref);
  g_clear_pointer (&kept[N_KEPT - 1].system, qf_system_unref);
  memmove (kept + 1, kept, (N_KEPT - 1) * sizeof (Kept));
  kept[0] = (Kept){ qf_problem_ref (problem), qf_system_ref (system) };
  pthread_mutex_unlock (&kept_lock);
}

QfSystem *
qf_system_obtain (const QfProblem *problem, QfControl *control, GError **error)
{
  QfRules rules = rules_without_goal (problem);
  QfSystem *system;

  if (qf_control_set_error_if_cancelled (control, error))
    return NULL;
  if (qf_rules_is_plain (&rules))
    return qf_system_new_chased (problem->size);

  system = find_kept (problem);
  if (system != NULL)
    return system;

  system = qf_system_new_eliminated (problem->size, &rules, control, error);
  if (system != NULL)
    keep (problem, system);
  return system;
}
