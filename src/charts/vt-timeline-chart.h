/* A match over time: how many bots are alive, each bot's states, and what befell it. */
#pragma once

#include "charts/vt-chart.h"
#include "replay/vt-recording.h"

/* Up to @tick; G_MAXUINT means the whole match. */
VtChart *vt_timeline_chart_new (const VtRecording *recording, guint tick);
