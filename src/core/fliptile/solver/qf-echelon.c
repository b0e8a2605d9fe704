#include "qf-echelon.h"

#include <m4ri/m4ri.h>
#include <pthread.h>

/* M4RI keeps freed memory in caches that all threads share. */
static pthread_mutex_t m4ri_lock = PTHREAD_MUTEX_INITIALIZER;

void
qf_echelon_reduce (QfMatrix *matrix)
{
  gsize row_bytes = matrix->row_words * sizeof (guint64);
  mzd_t *copy;

  pthread_mutex_lock (&m4ri_lock);
  copy = mzd_init (matrix->n_rows, matrix->row_words * 64);
  for (gsize i = 0; i < matrix->n_rows; i++)
    memcpy (mzd_row (copy, i), qf_matrix_row (matrix, i), row_bytes);

  mzd_echelonize_m4ri (copy, TRUE, 0);

  for (gsize i = 0; i < matrix->n_rows; i++)
    memcpy (qf_matrix_row (matrix, i), mzd_row (copy, i), row_bytes);
  mzd_free (copy);
  pthread_mutex_unlock (&m4ri_lock);
}
