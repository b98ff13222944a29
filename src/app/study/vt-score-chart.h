/* The chart of each version's score against the benchmark, and of its gain over the baseline. */
#pragma once

#include "app/charts/vt-chart-source.h"
#include "app/study/vt-scoreboard.h"

/* For the VtVersion in @versions, of the file called @name, as far as @scoreboard knows them now.
 * NULL if it knows none. */
VtChartSource *vt_score_chart_new (VtScoreboard *scoreboard, const char *name, GArray *versions);
