/* A match over time: how many bots are alive, each bot's states, and what befell it. */
#pragma once

#include "charts/vt-chart.h"
#include "replay/vt-recording.h"

/* Of 1 to VT_MAX_CHARTED_MATCHES @recordings, one above the other on one time axis, up to @tick;
 * G_MAXUINT means the whole of each. */
VtChart *vt_timeline_chart_new (VtRecording *const *recordings, guint count, guint tick);
