/* A league or a worth search as the study keeps it from its start until its end: what was asked, so
 * that it can go on from its checkpoint after the window has closed. */
#pragma once

#include "app/coach/vt-search-job.h"
#include "study/vt-entries.h"

/* The key is @kind and the time, and is that of the results too. */
VtEntry *vt_unfinished_search_new (const char *kind, const char *title, const VtSearchOrder *order);

/* Fills in all of @order but its work, borrowing from @study and @entry. FALSE for an entry that is
 * no unfinished search. */
gboolean vt_unfinished_search_read (VtStudy *study, const VtEntry *entry, VtSearchOrder *order);

/* In the user's state folder, and named after all that decides the search's course. */
GFile *vt_unfinished_search_get_checkpoint (const VtEntry *entry);
