/* Elo ratings, with intervals, from a round robin (the Bradley-Terry model). */
#pragma once

#include "statistics/vt-statistics.h"

/* Two players who meet. Scores are those of @player. */
typedef struct
{
  guint player, opponent;
} VtMatchup;

typedef struct _VtRatings VtRatings;

/* Every two of the @n_players, of whom there are two or more, are one of the @matchups; @scores
 * holds a sample for each, and all are of one size. Both must outlive the ratings. */
VtRatings *vt_ratings_new (guint n_players,
                           const VtMatchup *matchups,
                           const VtPairSample *scores,
                           guint n_matchups,
                           VtCoverage coverage);
void vt_ratings_free (VtRatings *ratings);

/* Points above the mean of the field. The variance is multiplied by @design_effect. */
VtEstimate vt_ratings_get (const VtRatings *ratings, guint player, double design_effect);

/* Points above @other. */
VtEstimate
vt_ratings_get_lead (const VtRatings *ratings, guint player, guint other, double design_effect);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtRatings, vt_ratings_free)
