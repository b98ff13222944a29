/* A model of how the score depends on parameters, from which the next values to try are drawn:
 * Bayesian optimisation by Thompson sampling. It knows nothing of the game.
 *
 * Each parameter takes one of a few ordered levels, and a point is a level for each. The model is a
 * Gaussian process in its weight form: a rough curve for each parameter, as a cosine series, and a
 * smooth surface for each two. How much each of these matters is learnt from the scores (automatic
 * relevance determination, by MacKay's updates). It keeps only sums, so its size is constant. */
#pragma once

#include "base/vt-random.h"

#define VT_SURROGATE_MAX_PARAMS 64

typedef struct _VtSurrogate VtSurrogate;

/* A point is an array of a guint for each parameter. @start is the point to improve on. */
VtSurrogate *vt_surrogate_new (const guint *n_levels, const guint *start, guint n_params);
void vt_surrogate_free (VtSurrogate *self);

/* Fills @points with @count that are worth trying with the same luck. */
void vt_surrogate_propose (const VtSurrogate *self, VtRandom *random, guint *points, guint count);

/* The @scores, from 0 to 1, of @count @points that had the same luck. Only their differences count,
 * so the luck drops out. */
void
vt_surrogate_observe (VtSurrogate *self, const guint *points, const double *scores, guint count);

/* Ends a round: from now on, all answers follow what has been observed. */
void vt_surrogate_fit (VtSurrogate *self);

/* The @point with the best expected score, less @costs[parameter][level]. A parameter stays at the
 * start unless the model is fairly sure that moving it pays. */
void vt_surrogate_recommend (const VtSurrogate *self, const double *const *costs, guint *point);

/* How far the score at @point is expected to lie above that at @other, in standard deviations. */
double vt_surrogate_get_certainty (const VtSurrogate *self, const guint *point, const guint *other);

/* All that it has learnt, as of the last fit, as a floating "ad"; and back. */
GVariant *vt_surrogate_save (const VtSurrogate *self);
gboolean vt_surrogate_restore (VtSurrogate *self, GVariant *saved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSurrogate, vt_surrogate_free)
