#include "qf-worker-pool.h"

#include <errno.h>
#include <pthread.h>
#include <sys/resource.h>
#include <time.h>

#define WATCH_INTERVAL_NS 50000000
#define NS_PER_SECOND 1000000000
#define BACKGROUND_NICENESS 5
#define MAX_POOL_BYTES (96 << 20)

typedef struct
{
  const QfWorkerPoolJob *job;
  gboolean background;

  pthread_mutex_t lock;
  pthread_cond_t one_ended;
  int n_ended;
} Pool;

int
qf_worker_pool_count_threads (QfControl *control)
{
  const QfJobLimits *limits = qf_control_get_limits (control);
  int n_cores;

  if (limits->n_threads > 0)
    return limits->n_threads;

  n_cores = g_get_num_processors ();
  return limits->background && n_cores > 1 ? n_cores - 1 : n_cores;
}

static int
count_useful_threads (const QfWorkerPoolJob *job, QfControl *control)
{
  int affordable = MAX (MAX_POOL_BYTES / job->bytes_per_thread, 1);

  return job->seconds < QF_WORKER_POOL_MOMENT
             ? 0
             : MIN (qf_worker_pool_count_threads (control), affordable);
}

static void *
run_thread (void *data)
{
  Pool *pool = data;

#ifdef __linux__
  /* On Linux this sets the priority of one thread. The priority cannot be raised again, so the
   * calling thread, which may belong to a pool, does none of the work. */
  if (pool->background)
    setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + BACKGROUND_NICENESS);
#endif

  pool->job->work (pool->job->data);

  pthread_mutex_lock (&pool->lock);
  pool->n_ended++;
  pthread_cond_signal (&pool->one_ended);
  pthread_mutex_unlock (&pool->lock);
  return NULL;
}

/* Returns TRUE when all threads have ended, or FALSE after WATCH_INTERVAL_NS. */
static gboolean
wait_for_threads (Pool *pool, int n_threads)
{
  struct timespec until;
  int status = 0;

  clock_gettime (CLOCK_REALTIME, &until);
  until.tv_nsec += WATCH_INTERVAL_NS;
  until.tv_sec += until.tv_nsec / NS_PER_SECOND;
  until.tv_nsec %= NS_PER_SECOND;

  pthread_mutex_lock (&pool->lock);
  while (pool->n_ended < n_threads && status != ETIMEDOUT)
    status = pthread_cond_timedwait (&pool->one_ended, &pool->lock, &until);
  pthread_mutex_unlock (&pool->lock);
  return status != ETIMEDOUT;
}

static void
run_on_threads (const QfWorkerPoolJob *job, int n_wanted, QfControl *control,
                QfWorkerPoolFunc watch, gpointer watch_data)
{
  Pool pool = {
    .job = job,
    .background = qf_control_get_limits (control)->background,
    .lock = PTHREAD_MUTEX_INITIALIZER,
    .one_ended = PTHREAD_COND_INITIALIZER,
  };
  g_autofree pthread_t *threads = g_new (pthread_t, n_wanted);
  int n_threads = 0;

  /* The system may create fewer threads than requested, or none. */
  while (n_threads < n_wanted && pthread_create (&threads[n_threads], NULL, run_thread, &pool) == 0)
    n_threads++;
  if (n_threads == 0)
    {
      job->work (job->data);
      return;
    }

  while (!wait_for_threads (&pool, n_threads))
    if (watch != NULL)
      watch (watch_data);
  for (int i = 0; i < n_threads; i++)
    pthread_join (threads[i], NULL);
  pthread_cond_destroy (&pool.one_ended);
  pthread_mutex_destroy (&pool.lock);
}

void
qf_worker_pool_run (const QfWorkerPoolJob *job, QfControl *control, QfWorkerPoolFunc watch,
                    gpointer watch_data)
{
  run_on_threads (job, count_useful_threads (job, control), control, watch, watch_data);
}

void
qf_worker_pool_run_tasks (QfWorkerPoolFunc work, gpointer data, guint n_threads, guint n_tasks)
{
  guint n_wanted = MIN (n_threads > 0 ? n_threads : g_get_num_processors (), n_tasks);

  run_on_threads (&(QfWorkerPoolJob){ work, data }, n_wanted > 1 ? (int) n_wanted : 0, NULL, NULL,
                  NULL);
}
