/* A map report on one map that keeps its matches, so that two versions of the map can be compared
 * seed by seed. Immutable, and shared by threads. */
#pragma once

#include "experiment/vt-results.h"

typedef struct
{
  VtResults *results;
  GArray *rows; /* of VtRow */
} VtPlaytest;

/* Has each two of the @rules meet from both sides in so many @rounds, on seeds of their own that
 * follow from @seed; one file plays itself. Blocks, on @threads or one for each core if that is 0.
 */
VtPlaytest *vt_playtest_run (VtSpace *space,
                             VtRules *const *rules,
                             guint n_rules,
                             const VtSettings *settings,
                             guint64 seed,
                             guint rounds,
                             guint threads,
                             GCancellable *cancellable,
                             GError **error);
VtPlaytest *vt_playtest_ref (VtPlaytest *playtest);
void vt_playtest_unref (VtPlaytest *playtest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtPlaytest, vt_playtest_unref)
