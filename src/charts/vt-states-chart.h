/* The state histograms of a match: how long each bot has spent in each state. */
#pragma once

#include "charts/vt-chart.h"
#include "replay/vt-recording.h"

/* Up to @tick; G_MAXUINT means the whole match. @other, unless NULL, stands next to @recording on
 * the same scale. */
VtChart *vt_states_chart_new (const VtRecording *recording, const VtRecording *other, guint tick);
