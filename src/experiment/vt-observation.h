/* Playing one match with counters in place of a recording. */
#pragma once

#include "experiment/vt-flapping.h"
#include "experiment/vt-ground.h"
#include "experiment/vt-profile.h"

/* One bot's presence, death or kill. */
typedef struct
{
  guint16 cell;
  guint8 kind, team;
} VtHeatMark;

/* Start with all zeros. */
typedef struct
{
  VtOutcome outcome;
  VtProfile teams[VT_N_TEAMS]; /* without heatmaps */
  GArray *marks;               /* of VtHeatMark */
  GArray *flaps;               /* of VtFlap */
  guint stride;                /* ticks between samples of presence */
  gboolean keeps_trail;        /* set by the caller */
  VtTrail trail;
} VtObservation;

/* Plays @match to its end, unless cancelled. @grid is any heatmap of its map.  */
void vt_observation_play (VtObservation *observation,
                          VtMatch *match,
                          guint64 seed,
                          const VtHeatmap *grid,
                          GCancellable *cancellable);

/* Likewise for @match, which stands at tick 0, and for the match with @other as the rules of @team.
 * The two are played as one up to their first different order. */
void vt_observation_play_both (VtObservation observations[2],
                               VtMatch *match,
                               VtTeam team,
                               VtRules *other,
                               const VtHeatmap *grid,
                               GCancellable *cancellable);

/* Adds each team's heat to its heatmap. */
void vt_observation_add_heat (const VtObservation *observation, VtHeatmap *heatmaps[VT_N_TEAMS]);

void vt_observation_clear (VtObservation *observation);
