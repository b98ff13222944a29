/* Saves playing a match twice. When two files are held against the same opponents, all that was
 * counted in each match of each is kept in the study; a later experiment that has one of those
 * files, as the verdict after the next edit has, takes its matches from there. A match is a pure
 * function of its inputs, so the results are exactly those of playing it. */
#pragma once

#include "experiment/vt-batch.h"
#include "study/vt-study.h"

typedef struct _VtMatchCache VtMatchCache;

/* Reads what @study has of @plan's matches, and serves @batch, which is about to play that plan and
 * must not outlive the cache. NULL if the plan is of another kind. */
VtMatchCache *vt_match_cache_new (VtStudy *study, VtPlan *plan, VtBatch *batch);
void vt_match_cache_free (VtMatchCache *cache);

/* The matches that were served, and not played. */
guint vt_match_cache_count_hits (VtMatchCache *cache);

/* Once the batch has been played: keeps what is new, in place of the oldest. It is no loss if that
 * fails. */
void vt_match_cache_save (VtMatchCache *cache);

/* Takes all such matches out of @study. */
gboolean vt_match_cache_purge (VtStudy *study, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtMatchCache, vt_match_cache_free)
