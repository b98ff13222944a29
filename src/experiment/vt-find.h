/* Finding the moments at which a query holds, in recordings or in an experiment's matches, which
 * are played again on all cores. The moments are the same for any number of threads. */
#pragma once

#include "experiment/vt-moments.h"
#include "experiment/vt-plan.h"

typedef struct _VtFind VtFind;

typedef struct
{
  guint searched, total; /* matches */
  guint matches_found;   /* that have a moment */
  guint moments;
  guint64 ticks, bot_ticks; /* in the moments, and of all bots that were looked at */
  gboolean is_full;         /* it stopped at its limit */
} VtFindProgress;

/* Each fails if the condition makes sense for none of the rule files. A moment's match is an index
 * into @rows, an array of the plan's VtRow that is copied, or into @recordings. */
VtFind *
vt_find_new_in_rows (const VtQuery *query, VtPlan *plan, const GArray *rows, GError **error);
VtFind *vt_find_new_in_recordings (const VtQuery *query,
                                   VtRecording *const *recordings,
                                   guint count,
                                   GError **error);

VtFind *vt_find_ref (VtFind *find);
void vt_find_unref (VtFind *find);

/* A sentence on the files that were left out, since they lack a name in the condition; or NULL. */
char *vt_find_describe_omission (const VtFind *find);

/* Blocks until all is searched or @limit moments are found, on @threads or on one for each core if
 * that is 0. Fails if this engine plays a match differently. What was found stays. Call it once. */
gboolean
vt_find_play (VtFind *find, guint threads, guint limit, GCancellable *cancellable, GError **error);

/* These may be called from any thread at any time. */
VtFindProgress vt_find_get_progress (VtFind *find);
VtMoment vt_find_get_moment (VtFind *find, guint index);

/* "37 moments in 12 of 40 matches, 2.1% of the bots’ time." */
char *vt_find_describe (VtFind *find);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtFind, vt_find_unref)
