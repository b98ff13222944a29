/* Where two recordings part, and where a replay parts from what this engine plays. */
#pragma once

#include "replay/vt-recording.h"

typedef struct
{
  guint tick;
  VtTeam team;
  guint number;
} VtDivergence;

/* Finds the first tick in which a bot that lives in both is told another state, target or route.
 * Where its rule stands in the file does not count. Looks only at the ticks that both have so far.
 */
gboolean
vt_recording_find_divergence (const VtRecording *a, const VtRecording *b, VtDivergence *divergence);

/* Plays a finished recording's match again. If that differs, fails with VT_ERROR_VERSION and a
 * message that names the tick and both engine versions. *@tick is then that tick, else G_MAXUINT.
 */
gboolean vt_recording_verify (const VtRecording *recording,
                              guint *tick,
                              GCancellable *cancellable,
                              GError **error);
