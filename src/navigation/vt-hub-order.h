/* Which corners to make hubs first, so that labels are few: a greedy cover of a sample of the ways
 * that no hub covers yet, which is drawn anew as it wears out. */
#pragma once

#include "navigation/vt-labelling.h"

/* Makes every corner a hub of the empty @labelling, whose graph is the same both ways, and returns
 * them in order. NULL if that takes over @max_labels. */
guint32 *vt_labelling_choose_hubs (VtLabelling *labelling, guint max_labels);
