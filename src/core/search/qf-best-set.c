#include "qf-best-set.h"

#include <pthread.h>

struct _QfBestSet
{
  int dimension;
  gsize choice_words;

  pthread_mutex_t lock; /* protects the fields below */
  gint64 weight;
  GArray *choices;
  gboolean overflowed;
};

static const guint64 *
choice_at (const QfBestSet *self, guint index)
{
  return &g_array_index (self->choices, guint64, index * self->choice_words);
}

QfBestSet *
qf_best_set_new (int dimension, gint64 origin_weight)
{
  QfBestSet *self = g_new0 (QfBestSet, 1);

  self->dimension = dimension;
  self->choice_words = MAX (qf_bits_words (dimension), 1);
  pthread_mutex_init (&self->lock, NULL);
  self->weight = origin_weight;
  self->choices = g_array_new (FALSE, TRUE, self->choice_words * sizeof (guint64));
  g_array_set_size (self->choices, 1);
  return self;
}

QfBestSet *
qf_best_set_copy (QfBestSet *self)
{
  QfBestSet *copy = qf_best_set_new (self->dimension, 0);

  pthread_mutex_lock (&self->lock);
  copy->weight = self->weight;
  copy->overflowed = self->overflowed;
  g_array_set_size (copy->choices, 0);
  g_array_append_vals (copy->choices, self->choices->data, self->choices->len);
  pthread_mutex_unlock (&self->lock);
  return copy;
}

void
qf_best_set_free (QfBestSet *self)
{
  pthread_mutex_destroy (&self->lock);
  g_array_unref (self->choices);
  g_free (self);
}

static void
insert_tie (QfBestSet *self, const guint64 *choice)
{
  guint low = 0, high = self->choices->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      int order = qf_bits_compare (choice, choice_at (self, middle), self->choice_words);

      if (order == 0)
        return;
      if (order < 0)
        high = middle;
      else
        low = middle + 1;
    }

  g_array_insert_vals (self->choices, low, choice, 1);
  if (self->choices->len > QF_BEST_SET_MAX_TIES)
    {
      g_array_set_size (self->choices, QF_BEST_SET_MAX_TIES);
      self->overflowed = TRUE;
    }
}

void
qf_best_set_offer (QfBestSet *self, const guint64 *choice, gint64 weight)
{
  pthread_mutex_lock (&self->lock);
  if (weight < self->weight)
    {
      self->weight = weight;
      self->overflowed = FALSE;
      g_array_set_size (self->choices, 0);
    }
  if (weight == self->weight)
    insert_tie (self, choice);
  pthread_mutex_unlock (&self->lock);
}

gint64
qf_best_set_get_weight (QfBestSet *self)
{
  gint64 weight;

  pthread_mutex_lock (&self->lock);
  weight = self->weight;
  pthread_mutex_unlock (&self->lock);
  return weight;
}

gboolean
qf_best_set_count (QfBestSet *self, guint64 *count)
{
  gboolean complete;

  pthread_mutex_lock (&self->lock);
  *count = self->choices->len;
  complete = !self->overflowed;
  pthread_mutex_unlock (&self->lock);
  return complete;
}

guint64 *
qf_best_set_dup_choice (QfBestSet *self, guint index)
{
  guint64 *choice;

  pthread_mutex_lock (&self->lock);
  g_assert (index < self->choices->len);
  choice = g_memdup2 (choice_at (self, index), self->choice_words * sizeof (guint64));
  pthread_mutex_unlock (&self->lock);
  return choice;
}

guint64 *
qf_best_set_dup_best (QfBestSet *self, gint64 *weight)
{
  guint64 *choice;

  pthread_mutex_lock (&self->lock);
  *weight = self->weight;
  choice = g_memdup2 (choice_at (self, 0), self->choice_words * sizeof (guint64));
  pthread_mutex_unlock (&self->lock);
  return choice;
}
