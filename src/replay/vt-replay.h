/* Recordings as self-contained files. */
#pragma once

#include "replay/vt-recording.h"

#define VT_REPLAY_FORMAT_VERSION 1

/* @recording must be finished. */
gboolean vt_replay_save (const VtRecording *recording, GFile *file, GError **error);
VtRecording *vt_replay_load (GFile *file, GCancellable *cancellable, GError **error);
