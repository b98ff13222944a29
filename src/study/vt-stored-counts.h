/* What was counted in matches, as packed numbers: profiles, heat, flapping and surveys. Each list
 * carries its length, so that states may be added. Unpacking fails @from for what makes no sense.
 */
#pragma once

#include "experiment/vt-tally.h"
#include "replay/vt-packing.h"

/* Without its hash. */
void vt_pack_outcome (GByteArray *to, const VtOutcome *outcome);
VtOutcome vt_unpack_outcome (VtUnpacker *from);

/* One match. @grid is any heatmap of its map. Clear @observation whether or not it fails. */
void vt_pack_observation (GByteArray *to, const VtObservation *observation);
void vt_unpack_observation (VtUnpacker *from, const VtHeatmap *grid, VtObservation *observation);

/* The sums over an experiment's matches, which go into a @tally that has had their rows alone. */
void vt_pack_counts (GByteArray *to, const VtResults *results);
void vt_unpack_counts (VtUnpacker *from, VtTally *tally);
