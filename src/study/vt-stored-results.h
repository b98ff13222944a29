/* An experiment's results as a part of an entry. They come back whole with no match played, since
 * each match's outcome is kept, and the sums of all that was counted in them. */
#pragma once

#include "experiment/vt-results.h"
#include "study/vt-stored-inputs.h"

/* A floating a{sv}. @rows are the VtRow of all the matches that were played. Adds the maps to
 * @entry. The plan must have its rules and maps, and be of one shard. */
GVariant *vt_stored_results_pack (VtEntry *entry, const VtResults *results, const GArray *rows);

/* Appends the matches to @rows. A what-if needs the @branch that it went on from, which is not
 * stored; for all others that is NULL. It may prepare maps, so call it on a worker. */
VtResults *vt_stored_results_unpack (VtStudy *study,
                                     GVariant *stored,
                                     const VtMatch *branch,
                                     GArray *rows,
                                     GCancellable *cancellable,
                                     GError **error);

/* The kind that is called @name, or NULL. */
const VtKind *vt_stored_kind_find (const char *name);
