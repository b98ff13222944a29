/* Why a file won or lost: plots of what its bots did. Each is NULL if the results do not tell. */
#pragma once

#include "analysis/vt-results.h"
#include "charts/vt-chart.h"

/* For A and B together. */
VtChart *vt_profile_plot_states (const VtResults *results);
VtChart *vt_profile_plot_wins (const VtResults *results);

/* How much of the time each of the player's rules was in force. */
VtChart *vt_profile_plot_rules (const VtResults *results, guint player);

/* The player's kills and deaths a match. */
VtChart *vt_profile_plot_fights_by_state (const VtResults *results, guint player);
VtChart *vt_profile_plot_fights_by_width (const VtResults *results, guint player);
