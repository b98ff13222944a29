/* A sheet of plots as a part of an entry: for results that have no other form to be drawn from. */
#pragma once

#include "charts/vt-chart.h"
#include "statistics/vt-estimate.h"

#define VT_STORED_ESTIMATE_TYPE "(ddddt)"

/* Floating. Parts of @sheet that are not plots are left out. */
GVariant *vt_stored_chart_pack (const VtChart *sheet);

/* NULL if @stored is NULL, or makes no sense. */
VtChart *vt_stored_chart_unpack (GVariant *stored);

/* Arrays of that type. Unpacking fails unless there are exactly @count. */
GVariant *vt_stored_estimates_pack (const VtEstimate *estimates, gsize count);
gboolean vt_stored_estimates_unpack (GVariant *stored, VtEstimate *estimates, gsize count);
