/* How each of some rule files does against each other one, map by map, and the equilibrium of that.
 * Files may be added, and matchups played further. */
#pragma once

#include "search/vt-search.h"
#include "statistics/vt-statistics.h"

/* In place of a map's index. */
#define VT_ALL_MAPS G_MAXUINT

/* How some matches end. All are shares, but for the mean length. */
typedef struct
{
  double reasons[VT_N_REASONS];
  double draws;
  double seconds;
} VtEndings;

typedef struct
{
  VtTestBed *bed;     /* its opponents do not count */
  GPtrArray *members; /* of VtRules */
  GArray *cells;
} VtCrosstable;

VtCrosstable *vt_crosstable_new (VtTestBed *bed);
void vt_crosstable_free (VtCrosstable *table);

/* FALSE if a member has the same rules. */
gboolean vt_crosstable_add (VtCrosstable *table, VtRules *rules);

/* Plays until each matchup has @least trials or more, and then each among the members that are in
 * or near the equilibrium has @close. With @fresh ones, each member also meets itself. FALSE as
 * for vt_search_play(). */
gboolean vt_crosstable_play (VtCrosstable *table,
                             VtSearch *search,
                             gboolean fresh,
                             guint least,
                             guint close);

/* The score of @member against another; it has no pairs until they have met. */
VtEstimate vt_crosstable_get_matchup (const VtCrosstable *table, guint member, guint opponent);

/* The equilibrium on @map: a weight for each member. */
double *vt_crosstable_solve (const VtCrosstable *table, guint map);

/* The score of @member against the mixture with these @weights. */
double
vt_crosstable_get_score (const VtCrosstable *table, guint map, guint member, const double *weights);

/* Of the matches between two mixtures. */
VtEndings
vt_crosstable_get_endings (const VtCrosstable *table, guint map, const double *a, const double *b);

/* For checkpoints: the results, floating. They are restored once the members are added again. */
GVariant *vt_crosstable_save (const VtCrosstable *table);
void vt_crosstable_restore (VtCrosstable *table, GVariant *saved);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtCrosstable, vt_crosstable_free)
