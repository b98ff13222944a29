/* Tells ThreadSanitizer how GLib orders threads, which it does with futexes and atomics in code
 * that is not instrumented. Preloaded, each function here stands in front of GLib's own. */

#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* Calls GLib's function @name, which is looked up once a thread. */
#define CALL(name, ...)                                                                            \
  (__extension__({                                                                                 \
    static _Thread_local __typeof__ (name) *real;                                                  \
    if (real == NULL)                                                                              \
      real = (__typeof__ (name) *) dlsym (RTLD_NEXT, #name);                                       \
    real (__VA_ARGS__);                                                                            \
  }))

/* The program that names a report's stack frames could not start with this library in it. */
__attribute__ ((constructor)) static void
spare_children (void)
{
  g_unsetenv ("LD_PRELOAD");
}

void
g_mutex_lock (GMutex *mutex)
{
  CALL (g_mutex_lock, mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  CALL (g_mutex_unlock, mutex);
}

void
g_cond_wait (GCond *condition, GMutex *mutex)
{
  __tsan_release (mutex);
  CALL (g_cond_wait, condition, mutex);
  __tsan_acquire (mutex);
}

#undef g_once_init_enter
#undef g_once_init_leave

gboolean
g_once_init_enter (volatile void *location)
{
  gboolean is_first = CALL (g_once_init_enter, location);

  __tsan_acquire ((void *) location);
  return is_first;
}

void
g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  CALL (g_once_init_leave, location, result);
}

static _Thread_local GDestroyNotify pending_clear;

static void
clear_box (gpointer box)
{
  __tsan_acquire (box);
  pending_clear (box);
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  pending_clear = clear;
  CALL (g_atomic_rc_box_release_full, box, clear_box);
}

/* An item of a queue or of a pool carries along what was done before it was pushed. */
void
g_async_queue_push (GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  CALL (g_async_queue_push, queue, item);
}

gpointer
g_async_queue_pop (GAsyncQueue *queue)
{
  gpointer item = CALL (g_async_queue_pop, queue);

  __tsan_acquire (item);
  return item;
}

typedef struct
{
  GFunc work;
  gpointer data;
} PoolWork;

static void
take_item (gpointer item, gpointer data)
{
  const PoolWork *pool_work = data;

  __tsan_acquire (item);
  pool_work->work (item, pool_work->data);
}

GThreadPool *
g_thread_pool_new (GFunc work, gpointer data, int max_threads, gboolean exclusive, GError **error)
{
  PoolWork *pool_work = g_memdup2 (&(PoolWork){ work, data }, sizeof *pool_work);

  return CALL (g_thread_pool_new, take_item, pool_work, max_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer item, GError **error)
{
  __tsan_release (item);
  return CALL (g_thread_pool_push, pool, item, error);
}

/* A task passes from its maker to a worker, to its callback, and to whoever drops it last. */
typedef struct
{
  GAsyncReadyCallback callback;
  GTaskThreadFunc work;
  GDestroyNotify free_data;
  gpointer data;
} Errand;

static Errand *
get_errand (gpointer task)
{
  return g_object_get_data (task, "errand");
}

static void
free_errand (gpointer data)
{
  g_autofree Errand *errand = data;

  __tsan_acquire (errand);
  if (errand->free_data != NULL)
    errand->free_data (errand->data);
}

static void
call_back (GObject *source, GAsyncResult *task, gpointer data)
{
  Errand *errand = get_errand (task);

  __tsan_acquire (errand);
  if (errand->callback != NULL)
    errand->callback (source, task, data);
  __tsan_release (errand);
}

static void
do_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Errand *errand;

  __tsan_acquire (task);
  errand = get_errand (task);
  errand->work (task, source, data, cancellable);
  __tsan_release (errand);
}

GTask *
g_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = CALL (g_task_new, source, cancellable, call_back, data);
  Errand *errand = g_new0 (Errand, 1);

  errand->callback = callback;
  g_object_set_data_full (G_OBJECT (task), "errand", errand, free_errand);
  return task;
}

void
g_task_set_task_data (GTask *task, gpointer data, GDestroyNotify free_data)
{
  get_errand (task)->data = data;
  get_errand (task)->free_data = free_data;
  CALL (g_task_set_task_data, task, data, NULL);
}

void
g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  get_errand (task)->work = work;
  __tsan_release (task);
  CALL (g_task_run_in_thread, task, do_work);
}
