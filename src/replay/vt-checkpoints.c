/* Copies of the match along a recording, from which any tick is a short play away. A replay from
 * a file has none at first, and gains them as it is asked. */

#include <glib/gi18n.h>

#include "base/vt-error.h"
#include "replay/vt-recording-private.h"

#define SHORTEST_INTERVAL 50 /* ticks */
#define MOST_BOT_COPIES 50000

static guint
get_interval (const VtRecording *recording)
{
  double ticks = recording->setup.settings.time_limit * VT_TICKS_PER_SECOND;

  return MAX (SHORTEST_INTERVAL, (guint) (ticks * recording->n_bots / MOST_BOT_COPIES));
}

void
vt_recording_offer_checkpoint (VtRecording *recording, const VtMatch *match)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->checkpoint_lock);

  if (vt_match_get_tick (match) == recording->checkpoints->len * get_interval (recording))
    g_ptr_array_add (recording->checkpoints, vt_match_copy (match));
}

VtMatch *
vt_recording_start_match (const VtRecording *recording)
{
  VtMatch *match = vt_match_new (&recording->setup);

  vt_branches_take (recording->branches, match);
  return match;
}

static VtMatch *
copy_checkpoint (VtRecording *recording, guint tick)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&recording->checkpoint_lock);
  GPtrArray *checkpoints = recording->checkpoints;

  if (checkpoints->len == 0)
    g_ptr_array_add (checkpoints, vt_recording_start_match (recording));
  return vt_match_copy (
      g_ptr_array_index (checkpoints, MIN (tick / get_interval (recording), checkpoints->len - 1)));
}

gboolean
vt_recording_agrees (const VtRecording *recording, const VtMatch *match)
{
  g_autoptr (GMutexLocker) locker = vt_recording_lock (recording);
  guint tick = vt_match_get_tick (match);

  return tick < recording->checks->len
         && g_array_index (recording->checks, guint16, tick) == (guint16) vt_match_get_hash (match);
}

static gboolean
check_agreement (const VtRecording *recording, const VtMatch *match, GError **error)
{
  guint tick = vt_match_get_tick (match);

  return (vt_recording_agrees (recording, match)
          && (vt_match_get_outcome (match) == NULL
              || tick >= vt_recording_get_last_tick (recording)))
         || vt_error_at (error, VT_ERROR_VERSION, NULL, 0, 0,
                         _("This engine plays the replay’s match differently from tick %u on"),
                            tick);
}

gboolean
vt_recording_follow (const VtRecording *recording, VtMatch *match, GError **error)
{
  vt_branches_take (recording->branches, match);
  return check_agreement (recording, match, error);
}

VtMatch *
vt_recording_branch (VtRecording *recording, guint tick, GCancellable *cancellable, GError **error)
{
  if (recording->engine_version != VT_ENGINE_VERSION)
    {
      vt_error_at (error, VT_ERROR_VERSION, NULL, 0, 0,
                   _("This replay is from engine version %u, and this is version %u"),
                      recording->engine_version, VT_ENGINE_VERSION);
      return NULL;
    }

  guint last_tick = vt_recording_get_last_tick (recording);
  tick = MIN (tick, last_tick);
  g_autoptr (VtMatch) match = copy_checkpoint (recording, tick);
  if (!check_agreement (recording, match, error))
    return NULL;
  while (vt_match_get_tick (match) < tick)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      vt_match_step (match);
      if (!vt_recording_follow (recording, match, error))
        return NULL;
      vt_recording_offer_checkpoint (recording, match);
    }
  return g_steal_pointer (&match);
}
