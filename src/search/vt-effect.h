/* Saying what an edit changes in play, from watching both files in the same matches. */
#pragma once

#include "search/vt-confirmation.h"

/* Sentences in the user's language on how the rules of @gain play, beside its baseline. @line is
 * that of the edited statement in the former, or 0. NULL if the search is cancelled. */
char *vt_effect_describe (VtSearch *search, const VtGain *gain, guint line, GError **error);
