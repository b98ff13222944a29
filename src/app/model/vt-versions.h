/* Tells the versions of a rule file apart: as it is saved, as it was before an edit, and as an
 * experiment has varied it. */
#pragma once

#include "rules/vt-rules.h"

/* The edits that the window has seen, whichever team has played the file since. */
typedef struct _VtEdits VtEdits;

VtEdits *vt_edits_new (void);
void vt_edits_free (VtEdits *edits);
void vt_edits_add (VtEdits *edits, const VtRules *after, VtRules *before);

/* What the edit that led to @rules replaced. Both may be NULL. */
VtRules *vt_edits_find_previous (VtEdits *edits, const VtRules *rules);
gboolean vt_edits_have_replaced (VtEdits *edits, const VtRules *rules);

/* Whether both are there, and differ in no more than comments, spacing and name. */
gboolean vt_versions_play_alike (const VtRules *a, const VtRules *b);

/* A copy of @rules whose name says how they differ from their file, which holds @saved: such as
 * "mine (without line 6).rules". */
VtRules *vt_version_mark (const VtRules *rules, const VtRules *saved, gboolean is_old);
