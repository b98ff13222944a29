/* Keeps unsaved edits in the user's state folder, so that they outlast a crash or a log-out.
 *
 * Each run has one file there, and holds a lock on a second beside it. A lock that can be taken
 * marks the drafts of a run that has died. */
#pragma once

#include "app/model/vt-documents.h"

#define VT_TYPE_DRAFTS (vt_drafts_get_type ())
G_DECLARE_FINAL_TYPE (VtDrafts, vt_drafts, VT, DRAFTS, GObject)

/* From now on it follows @documents, a moment behind the typing. */
VtDrafts *vt_drafts_new (GListStore *documents);

/* Puts what dead runs left into the documents. Returns their names, or NULL if there are none. */
char *vt_drafts_recover (VtDrafts *self);
/* Writes at once. FALSE if that fails. */
gboolean vt_drafts_write (VtDrafts *self);
