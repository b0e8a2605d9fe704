/* GLib synchronises with futexes and atomics that ThreadSanitizer cannot see, so every hand-over
 * between threads would look like a race. In a ThreadSanitizer build, the linker sends Quadflip's
 * calls of these GLib functions here, where each reports the ordering that it guarantees. */

#include <gio/gio.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

/* Declares the library's function as __real_NAME, and starts the definition of its replacement. */
#define WRAP(type, name, ...)                                                                      \
  type __real_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__);                                                                \
  type __wrap_##name (__VA_ARGS__)

#define THREAD_FUNC_KEY "qf-test-thread-func"

static void
start_task (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), THREAD_FUNC_KEY);

  __tsan_acquire (task);
  func (task, source, data, cancellable);
  /* GTask reports the result only after this function has returned. */
  __tsan_release (task);
}

WRAP (void, g_task_run_in_thread, GTask *task, GTaskThreadFunc func)
{
  g_object_set_data (G_OBJECT (task), THREAD_FUNC_KEY, func);
  __tsan_release (task);
  __real_g_task_run_in_thread (task, start_task);
}

WRAP (gpointer, g_task_propagate_pointer, GTask *task, GError **error)
{
  __tsan_acquire (task);
  return __real_g_task_propagate_pointer (task, error);
}

WRAP (void, g_mutex_lock, GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean signalled;

  __tsan_release (mutex);
  signalled = __real_g_cond_wait_until (cond, mutex, end_time);
  __tsan_acquire (mutex);
  return signalled;
}

WRAP (void, g_async_queue_push, GAsyncQueue *queue, gpointer item)
{
  __tsan_release (queue);
  __real_g_async_queue_push (queue, item);
}

WRAP (gpointer, g_async_queue_try_pop, GAsyncQueue *queue)
{
  gpointer item = __real_g_async_queue_try_pop (queue);

  __tsan_acquire (queue);
  return item;
}

WRAP (void, g_once_init_leave, volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

WRAP (gboolean, g_once_init_enter, volatile void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

/* The clear function of the innermost release on this thread. */
static _Thread_local GDestroyNotify pending_clear;

static void
clear_box (gpointer box)
{
  __tsan_acquire (box);
  if (pending_clear != NULL)
    pending_clear (box);
}

WRAP (void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  pending_clear = clear;
  __real_g_atomic_rc_box_release_full (box, clear_box);
}
