/* A league, a worth search or a tuning as the study keeps it from its start until its end: what was
 * asked, so that it can go on from its checkpoint after the window has closed, or after an error.
 */
#pragma once

#include "app/coach/vt-search-job.h"
#include "app/model/vt-open-study.h"

/* Adds it to @study, and returns it. The results are to take its place, under the same @key.
 * @detail may be NULL. */
VtEntry *vt_unfinished_search_add (VtOpenStudy *study,
                                   const char *key,
                                   const char *title,
                                   const char *detail,
                                   const VtSearchOrder *order);

/* Fills in all of @order but its work and checkpoint, borrowing from @study and @entry. FALSE for
 * an entry that is no unfinished search. */
gboolean vt_unfinished_search_read (VtStudy *study, const VtEntry *entry, VtSearchOrder *order);

/* In the user's state folder, and named after all that decides the search's course. */
GFile *vt_unfinished_search_get_checkpoint (const VtEntry *entry);

/* What it is, and from where it would go on. @error is what has just ended it, or NULL. */
char *vt_unfinished_search_describe (const VtEntry *entry, const GError *error);

/* Its results, if another window on @study has finished it meanwhile; or else NULL. */
VtEntry *vt_unfinished_search_find_results (VtStudy *study, const VtEntry *entry);

/* Call it when the job has ended, with its @error or NULL. Returns whether it can be resumed: after
 * an error the rounds that were played are kept, and a search that has none leaves nothing. */
gboolean vt_unfinished_search_end (VtOpenStudy *study, const VtEntry *entry, const GError *error);

/* Deletes any search, finished or not, and its checkpoint. */
gboolean vt_search_entry_delete (VtOpenStudy *study, const VtEntry *entry, GError **error);
