/* The layouts of bases and flag sites that are worth playing when a map is balanced. Each has as
 * many sites as the map, and keeps its markers about as far apart. */
#pragma once

#include "base/vt-random.h"
#include "space/vt-markers.h"
#include "space/vt-space.h"

VtMarkers vt_balance_get_markers (const VtSpace *space);

/* An array of up to @count VtMarkers, all different. The first is that of @space. Next come the
 * least changes that even out the distances, and then random ones, which stray by up to @reach
 * times the way between the bases. */
GArray *
vt_balance_propose_layouts (const VtSpace *space, guint count, double reach, VtRandom *random);

/* @layout with a head start of so many @metres for red, or if negative for blue: that base moves
 * forward, though by no more than a third of its way. */
VtMarkers vt_balance_give_head_start (const VtSpace *space, const VtMarkers *layout, double metres);

/* How far the markers are on average from those of @space, in ways between the bases. */
double vt_balance_measure_change (const VtSpace *space, const VtMarkers *layout);

/* Whether the walls and the markers of @space are exactly symmetric. */
gboolean vt_balance_is_symmetric (const VtSpace *space);

/* The map of @space with these markers, as a saved file would have them. */
VtMap *vt_balance_apply_layout (const VtSpace *space, const VtMarkers *layout);
