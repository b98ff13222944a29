/* One run of a search: its threads, seeds, budget, progress, stopping and checkpoint. A search that
 * is made of others, as a league is, hands them the same one.
 *
 * One thread does the searching. Any may stop it or read its progress. All that it does follows
 * from its seed, whatever the number of threads. */
#pragma once

#include "search/vt-test-bed.h"

/* Matches: about a minute on two cores. */
#define VT_SEARCH_DEFAULT_BUDGET 16000
#define VT_SEARCH_MAX_BUDGET 1000000000

typedef struct _VtSearch VtSearch;

typedef struct
{
  guint64 played, budget; /* the search's matches */
  guint64 confirmed;      /* the matches of confirmations, which come on top */
  gboolean is_confirming;
} VtSearchProgress;

/* With 0 @threads, one for each core. */
VtSearch *vt_search_new (guint64 seed, guint64 budget, guint threads);
VtSearch *vt_search_ref (VtSearch *search);
void vt_search_unref (VtSearch *search);

guint64 vt_search_get_seed (const VtSearch *search);
VtSearchProgress vt_search_get_progress (VtSearch *search);

/* The matches that may still be played; 0 once the search is stopped. */
guint64 vt_search_count_left (VtSearch *search);

/* Fails, with a message that says so, if the budget is below the @least matches that can find
 * anything to confirm. */
gboolean vt_search_check_budget (const VtSearch *search, guint64 least, GError **error);

/* Stopping ends the searching, and the best so far is still confirmed. Cancelling ends that too. */
void vt_search_stop (VtSearch *search);
void vt_search_cancel (VtSearch *search);
gboolean vt_search_is_stopped (VtSearch *search);

/* Sets G_IO_ERROR_CANCELLED and returns TRUE if the search was cancelled. */
gboolean vt_search_set_error_if_cancelled (VtSearch *search, GError **error);

/* Playing. */

/* The first of @count numbers of trials that this search has not yet used, for
 * vt_search_get_trial(). Those that are @fresh are for confirmations alone. */
guint64 vt_search_take_trials (VtSearch *search, gboolean fresh, guint64 count);
VtTrial
vt_search_get_trial (const VtSearch *search, const VtTestBed *bed, gboolean fresh, guint64 number);

/* As vt_runner_play(). Matches that are not @fresh are paid for from the budget. FALSE, and nothing
 * to use, if there is not enough of it or the search is stopped; for @fresh ones, if cancelled. */
gboolean vt_search_play (VtSearch *search,
                         gboolean fresh,
                         const VtJob *jobs,
                         guint n_jobs,
                         VtOutcome *outcomes,
                         const VtRunnerHooks *hooks);

/* Likewise plays each of the @candidates in the same @n_trials from @first on. The points of
 * candidate c in trial t, from 0 to VT_PAIR_POINTS, go to @points[c * n_trials + t]. */
gboolean vt_search_play_trials (VtSearch *search,
                                const VtTestBed *bed,
                                gboolean fresh,
                                VtRules *const *candidates,
                                guint n_candidates,
                                guint64 first,
                                guint n_trials,
                                guint8 *points);

/* Checkpoints. After each round a search saves all that it needs to go on, and it starts by asking
 * for that. The counts of matches and trials are saved along with it. Without a checkpoint file,
 * nothing is kept. */

/* Keeps checkpoints in @file. With @resume it first reads the file, which only the very same search
 * may have written, and says if there was a sound one. */
gboolean vt_search_set_checkpoint (VtSearch *search, GFile *file, gboolean resume);

/* Takes a floating @state. Once the search is stopped nothing is saved, so that resuming gives what
 * an unbroken run would have. */
void vt_search_save (VtSearch *search, GVariant *state);

/* What a resumed run last saved, once; or NULL. */
GVariant *vt_search_restore (VtSearch *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtSearch, vt_search_unref)
