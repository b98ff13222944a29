/* Replay files. Input that is no replay is also tried as the contents of one, behind a right
 * checksum, as a forger would send it. */

#include "fuzz.h"
#include "replay/vt-replay.h"
#include "replay/vt-why.h"

#define TICKS_PLAYED 20

static void
view (VtRecording *recording)
{
  guint last = vt_recording_get_last_tick (recording), state_ticks[VT_N_STATES];
  g_auto (VtPath) path = { 0 };

  g_array_unref (vt_recording_list_events (recording, 0, last));
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    g_array_unref (vt_recording_count_firings (recording, team, last));
  for (guint bot = 0; bot < vt_recording_count_bots (recording); bot++)
    for (guint tick = 0; tick <= last; tick += last / 4 + 1)
      {
        g_assert_cmpuint (vt_recording_get_pose (recording, bot, tick).state, <, VT_N_STATES);
        vt_recording_get_state_ticks (recording, bot, tick, state_ticks);
        vt_recording_get_path (recording, bot, tick, &path);
      }
  vt_why_free (vt_why_new (recording, 0, TICKS_PLAYED, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);
  g_autoptr (VtRecording) recording = vt_replay_parse ("f", input, NULL, NULL);

  if (recording == NULL)
    {
      g_autoptr (GBytes) forged = vt_replay_wrap (input, VT_ENGINE_VERSION);
      recording = vt_replay_parse ("f", forged, NULL, NULL);
    }
  if (recording != NULL)
    view (recording);
  return 0;
}
