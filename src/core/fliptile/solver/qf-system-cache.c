#include "qf-system-cache.h"

#include <pthread.h>

#include "qf-chase.h"
#include "qf-elimination.h"

#define CACHE_SIZE 4

typedef struct
{
  QfProblem *problem;
  QfSystem *system;
} CacheEntry;

static pthread_mutex_t kept_lock = PTHREAD_MUTEX_INITIALIZER;
static CacheEntry cache[CACHE_SIZE]; /* the newest first */

/* The cache key. The goal affects the system only if it is “all the same”. */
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
  for (int i = 0; i < CACHE_SIZE && system == NULL; i++)
    if (cache[i].problem != NULL && have_same_system (cache[i].problem, problem))
      system = qf_system_ref (cache[i].system);
  pthread_mutex_unlock (&kept_lock);
  return system;
}

static void
keep (const QfProblem *problem, QfSystem *system)
{
  pthread_mutex_lock (&kept_lock);
  g_clear_pointer (&cache[CACHE_SIZE - 1].problem, qf_problem_unref);
  g_clear_pointer (&cache[CACHE_SIZE - 1].system, qf_system_unref);
  memmove (cache + 1, cache, (CACHE_SIZE - 1) * sizeof (CacheEntry));
  cache[0] = (CacheEntry){ qf_problem_ref (problem), qf_system_ref (system) };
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
