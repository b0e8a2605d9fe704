#include "qf-workers.h"

void
qf_workers_run (GThreadFunc work, gpointer data, guint n_jobs, guint n_tasks)
{
  guint n_threads = n_jobs > 0 ? n_jobs : g_get_num_processors ();
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  for (guint i = 1; i < MIN (n_threads, n_tasks); i++)
    g_ptr_array_add (threads, g_thread_new ("runs", work, data));
  work (data);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}
