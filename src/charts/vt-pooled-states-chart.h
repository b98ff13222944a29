/* The states of several players, each pooled over many matches, side by side on shared axes. */
#pragma once

#include "charts/vt-chart.h"
#include "experiment/vt-results.h"

typedef enum
{
  VT_POOLED_SHARES,    /* a histogram of the time alive */
  VT_POOLED_OVER_TIME, /* the team's bots by state in each second, as a stacked area */
} VtPooledForm;

typedef struct
{
  const char *label;
  const VtProfile *profile;
  VtQuery query; /* for its bots; unless that has no rules, its bars lead to their moments */
} VtPooledPlayer;

/* @coverage says which matches they are. NULL if no profile covers any. */
VtChart *vt_pooled_states_chart_new (VtPooledForm form,
                                     const VtPooledPlayer *players,
                                     guint count,
                                     const char *coverage);

/* That of an experiment's candidates, and of their opponent if there is just one. */
VtChart *vt_results_states_chart_new (VtPooledForm form, const VtResults *results);

/* Which matches that chart covers, in words. */
char *vt_results_describe_coverage (const VtResults *results);
