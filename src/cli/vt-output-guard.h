/* Keeping an output (--output, --record, --csv, --chart or --report) from destroying a user's work.
 * Each refusal is a usage error. */
#pragma once

#include "cli/vt-command.h"
#include "map/vt-map.h"

/* Refuses an output that is another file of the command line, or is named like a rule file, a map
 * or a key file. An option that writes such a file says so in its placeholder: "FILE.dia". Then
 * backs up each file that may be replaced, but for a --csv that is to be resumed. */
gboolean vt_call_guard_outputs (VtCall *call, GError **error);

/* Keeps the file at @path, should the command replace it. */
gboolean vt_call_back_up (const VtCall *call, const char *path, GError **error);

/* For inputs that the command line does not name: each refuses an output that is @path, or a file
 * that @map was loaded from. */
gboolean vt_call_protect_file (const VtCall *call, const char *path, GError **error);
gboolean vt_call_protect_map (const VtCall *call, const VtMap *map, GError **error);
