/* Why a file won or lost: plots of what its bots did. Each is NULL if the results do not tell. */
#pragma once

#include "charts/vt-chart.h"
#include "experiment/vt-results.h"

/* For A and B together. */
VtChart *vt_profile_plot_states (const VtResults *results);
VtChart *vt_profile_plot_wins (const VtResults *results);

/* How much of the time each of the player's rules was in force. */
VtChart *vt_profile_plot_rules (const VtResults *results, guint player);

/* The kills and deaths a match of A or B, by state or else by the width of the passage. */
VtChart *vt_profile_plot_fights (const VtResults *results, guint player, gboolean by_state);
