/* The layouts of bases and flag sites that are worth playing when a map is balanced. Each has as
 * many sites as the map, and keeps its markers about as far apart. */
#pragma once

#include "base/vt-random.h"
#include "search/vt-layout-traits.h"

VtMarkers vt_balance_get_markers (const VtSpace *space);

/* An array of VtMarkers, all different. The first is that of @space, and next come its symmetric
 * versions if the walls allow any. If that makes fewer than @count, there follow the least changes
 * that even out the distances, and then random ones nearby. */
GArray *vt_balance_propose_layouts (const VtSpace *space, guint count, VtRandom *random);

/* A layout with sites equally far from both bases, in which the sum of the traits times their
 * @weights is high: by stochastic hill climbing from that of @space. */
VtMarkers
vt_balance_shape_layout (const VtSpace *space, const double weights[VT_N_TRAITS], VtRandom *random);

/* @layout with a head start of so many @metres for red, or if negative for blue: that base moves
 * forward, though by no more than a third of its way. */
VtMarkers vt_balance_give_head_start (const VtSpace *space, const VtMarkers *layout, double metres);

/* How far the markers are on average from those of @space, in ways between the bases. */
double vt_balance_measure_change (const VtSpace *space, const VtMarkers *layout);

/* Whether the walls and the markers of @space are exactly symmetric. */
gboolean vt_balance_is_symmetric (const VtSpace *space);

/* The map of @space with these markers, as a saved file would have them. */
VtMap *vt_balance_apply_layout (const VtSpace *space, const VtMarkers *layout);
