/* Refusing an output (--output, --record, --csv or --chart) that would destroy a user's work. Each
 * refusal is a usage error. */
#pragma once

#include "cli/vt-command.h"
#include "map/vt-map.h"

/* Refuses an output that is another file of the command line, or is named like a rule file, a map
 * or a key file. An option that writes such a file says so in its placeholder: "FILE.dia". */
gboolean vt_call_check_outputs (const VtCall *call, GError **error);

/* For inputs that the command line does not name: each refuses an output that is @path, or a file
 * that @map was loaded from. */
gboolean vt_call_protect_file (const VtCall *call, const char *path, GError **error);
gboolean vt_call_protect_map (const VtCall *call, const VtMap *map, GError **error);
