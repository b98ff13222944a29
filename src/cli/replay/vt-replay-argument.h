/* The replay that a command's first argument names. */
#pragma once

#include "cli/vt-command.h"
#include "replay/vt-recording.h"

/* After vt_call_parse(). */
VtRecording *vt_call_load_replay (const VtCall *call, GError **error);
