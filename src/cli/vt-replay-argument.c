#include "cli/vt-replay-argument.h"

#include "replay/vt-replay.h"

VtRecording *
vt_call_load_replay (const VtCall *call, guint argument, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (call->arguments[argument]);
  return vt_replay_load (file, NULL, error);
}
