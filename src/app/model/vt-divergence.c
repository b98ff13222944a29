#include "app/model/vt-divergence.h"

typedef struct
{
  VtRecording *a, *b;
  VtDivergence found;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  vt_recording_unref (search->a);
  vt_recording_unref (search->b);
  g_free (search);
}

/* 2 for another state or target, 1 for another place (the sign of another route, or of a push from
 * a bot that decided otherwise), else 0. */
static guint
weigh_difference (VtPose a, VtPose b)
{
  if (a.state != b.state || a.target_bot != b.target_bot || !vt_point_equal (a.target, b.target))
    return 2;
  return !vt_point_equal (a.position, b.position);
}

static gboolean
are_comparable (const VtRecording *a, const VtRecording *b)
{
  return vt_recording_count_bots (a) == vt_recording_count_bots (b)
         && g_str_equal (vt_space_get_checksum (vt_recording_get_setup (a)->space),
                         vt_space_get_checksum (vt_recording_get_setup (b)->space));
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Search *search = data;
  guint last = MIN (vt_recording_get_last_tick (search->a), vt_recording_get_last_tick (search->b));
  guint n_bots = are_comparable (search->a, search->b) ? vt_recording_count_bots (search->a) : 0;
  guint heaviest = 0;

  for (guint tick = 1; tick <= last && heaviest == 0 && !g_cancellable_is_cancelled (cancellable);
       tick++)
    for (guint bot = 0; bot < n_bots; bot++)
      {
        guint weight = weigh_difference (vt_recording_get_pose (search->a, bot, tick),
                                         vt_recording_get_pose (search->b, bot, tick));

        if (weight > heaviest)
          {
            heaviest = weight;
            search->found = (VtDivergence){ tick, bot };
          }
      }
  g_task_return_boolean (task, TRUE);
}

void
vt_divergence_find_async (gpointer source,
                          VtRecording *a,
                          VtRecording *b,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, NULL);
  Search *search = g_new0 (Search, 1);

  search->a = vt_recording_ref (a);
  search->b = vt_recording_ref (b);
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

gboolean
vt_divergence_find_finish (GAsyncResult *result, VtDivergence *divergence)
{
  const Search *search = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return FALSE;
  *divergence = search->found;
  return TRUE;
}
