#include "qf-watch.h"

#include <glib-unix.h>
#include <stdio.h>

#define PROGRESS_INTERVAL_MS 250
#define CLEAR_TO_LINE_END "\033[K"

static const int watched_signals[] = { SIGINT, SIGTERM, SIGHUP };

typedef struct
{
  QfWatch *watch;
  int number;
} Listener;

struct _QfWatch
{
  const QfWatchFuncs *funcs;
  QfControl *control;
  GMainContext *context;
  GThread *thread;
  int ended; /* atomic */

  /* Only the watch thread uses these fields, until the thread is joined. */
  Listener listeners[G_N_ELEMENTS (watched_signals)];
  int received;
  gboolean shown;
};

static gboolean
signal_cb (gpointer data)
{
  const Listener *listener = data;
  QfWatch *self = listener->watch;

  self->received = listener->number;
  self->funcs->interrupt (self->control);
  return G_SOURCE_CONTINUE;
}

static gboolean
progress_cb (gpointer data)
{
  QfWatch *self = data;
  g_autofree char *line = self->funcs->describe (self->control);

  fprintf (stderr, "\r%s" CLEAR_TO_LINE_END, line);
  self->shown = TRUE;
  return G_SOURCE_CONTINUE;
}

static gpointer
watch_in_thread (gpointer data)
{
  QfWatch *self = data;

  while (!g_atomic_int_get (&self->ended))
    g_main_context_iteration (self->context, TRUE);
  return NULL;
}

/* Takes ownership of @source. */
static void
attach (QfWatch *self, GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_callback (source, callback, data, NULL);
  g_source_attach (source, self->context);
  g_source_unref (source);
}

/* Under nohup, SIGHUP must stay ignored. */
static gboolean
should_listen (int number)
{
  struct sigaction action;

  return number != SIGHUP || sigaction (number, NULL, &action) != 0 || action.sa_handler != SIG_IGN;
}

QfWatch *
qf_watch_begin (const QfWatchFuncs *funcs, QfControl *control)
{
  QfWatch *self = g_new (QfWatch, 1);

  *self = (QfWatch){ funcs, control, g_main_context_new () };
  for (gsize i = 0; i < G_N_ELEMENTS (watched_signals); i++)
    {
      self->listeners[i] = (Listener){ self, watched_signals[i] };
      if (should_listen (watched_signals[i]))
        attach (self, g_unix_signal_source_new (watched_signals[i]), signal_cb,
                &self->listeners[i]);
    }
  if (funcs->describe != NULL && isatty (STDERR_FILENO))
    attach (self, g_timeout_source_new (PROGRESS_INTERVAL_MS), progress_cb, self);

  self->thread = g_thread_new ("watch", watch_in_thread, self);
  return self;
}

int
qf_watch_end (QfWatch *self)
{
  int received;

  g_atomic_int_set (&self->ended, TRUE);
  g_main_context_wakeup (self->context);
  g_thread_join (self->thread);
  g_main_context_unref (self->context);

  if (self->shown)
    fputs ("\r" CLEAR_TO_LINE_END, stderr);
  received = self->received;
  g_free (self);
  return received;
}

void
qf_watch_reraise (int received)
{
  if (received == 0)
    return;
  signal (received, SIG_DFL);
  raise (received);
}
