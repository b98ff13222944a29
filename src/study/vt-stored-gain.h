/* What a search has confirmed as a part of an entry, with its rules and all that it was measured
 * on, so that it can still be applied and watched. */
#pragma once

#include "search/vt-confirmation.h"
#include "study/vt-stored-inputs.h"

/* Floating. Adds the maps to @entry. @gain must have a baseline. */
GVariant *vt_stored_gain_pack (VtEntry *entry, const VtGain *gain);

/* It may prepare maps, so call it on a worker. */
VtGain *
vt_stored_gain_unpack (VtStudy *study, GVariant *stored, GCancellable *cancellable, GError **error);
