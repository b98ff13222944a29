/* The study that the window works in. Read it through vt_open_study_get_study(), but write through
 * this object: what the disk refuses is then held in memory, and written as soon as it can be.
 *
 * Properties:
 *   error    why finished work is not on the disk, or NULL
 *
 * Signals:
 *   entries-changed (char *kind)   from vt_open_study_add() and vt_open_study_delete()
 *   versions-changed (void)        a version was added, or its note or baseline set
 */
#pragma once

#include "study/vt-history.h"
#include "study/vt-stored-inputs.h"

#define VT_TYPE_OPEN_STUDY (vt_open_study_get_type ())
G_DECLARE_FINAL_TYPE (VtOpenStudy, vt_open_study, VT, OPEN_STUDY, GObject)

/* It starts on an empty study in memory. Set another before any file is opened, or never. */
VtOpenStudy *vt_open_study_new (void);
void vt_open_study_set_study (VtOpenStudy *self, VtStudy *study);
VtStudy *vt_open_study_get_study (VtOpenStudy *self);

/* Writes @entry before it returns, so that a result is never on screen and not yet safe. */
void vt_open_study_add (VtOpenStudy *self, VtEntry *entry);
/* Writes it on a worker, and tells of no failure: for what changes often, and is no one's work. */
void vt_open_study_add_later (VtOpenStudy *self, VtEntry *entry);
/* Deletes the entry that has the kind and key of @entry, whether it is written or only held. */
gboolean vt_open_study_delete (VtOpenStudy *self, const VtEntry *entry, GError **error);

/* The key of the entry that @panel has on show, or NULL, for it to show again at the next start. */
void vt_open_study_set_shown (VtOpenStudy *self, const char *panel, const char *key);
char *vt_open_study_dup_shown (VtOpenStudy *self, const char *panel);

/* As vt_history_add(). Returns 0 for rules that are not from a file of the user's. */
guint vt_open_study_add_version (VtOpenStudy *self, VtRules *rules);
gboolean vt_open_study_set_note (VtOpenStudy *self,
                                 const char *file,
                                 guint number,
                                 const char *note,
                                 GError **error);
gboolean
vt_open_study_set_baseline (VtOpenStudy *self, const char *file, guint number, GError **error);

/* The version that is pinned for the file of @rules; NULL if there is none, or it plays alike. */
VtRules *vt_open_study_read_baseline (VtOpenStudy *self, const VtRules *rules);

/* Writes all that is held. FALSE if some finished work still is. */
gboolean vt_open_study_flush (VtOpenStudy *self);

/* A copy in memory, with what is held too. Any thread may call it. */
VtStudy *vt_open_study_copy (VtOpenStudy *self, GError **error);
