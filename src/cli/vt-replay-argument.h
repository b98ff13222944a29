/* The replay that an argument of a command names. */
#pragma once

#include "cli/vt-command.h"
#include "replay/vt-recording.h"

/* After vt_call_parse(). */
VtRecording *vt_call_load_replay (const VtCall *call, guint argument, GError **error);
