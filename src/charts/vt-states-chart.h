/* The state histograms of a match: how long each bot has spent in each state. */
#pragma once

#include "charts/vt-chart.h"
#include "replay/vt-recording.h"

/* Of 1 to VT_MAX_CHARTED_MATCHES @recordings, side by side on one scale, up to @tick; G_MAXUINT
 * means the whole of each. */
VtChart *vt_states_chart_new (VtRecording *const *recordings, guint count, guint tick);
