/* A study: one SQLite file that keeps versions of rule files (vt-history.h), and results with their
 * maps (vt-entries.h). docs/formats.md gives the format.
 *
 * Any thread and any number of processes may use one. Each call is one transaction, which is on the
 * disk when the call returns. Every error names the file. */
#pragma once

#include <gio/gio.h>

#define VT_STUDY_FORMAT 1

typedef struct _VtStudy VtStudy;

/* With @create, a file that is missing or empty becomes a new study. A file that is damaged, of a
 * newer format or no study is refused, and not written to. */
VtStudy *vt_study_open (GFile *file, gboolean create, GError **error);

/* A study in memory, which is empty; or holds what @study does. */
VtStudy *vt_study_new (void);
VtStudy *vt_study_copy (VtStudy *study, GError **error);

/* Replaces @file, atomically, with all that @study holds. */
gboolean vt_study_save (VtStudy *study, GFile *file, GError **error);

VtStudy *vt_study_ref (VtStudy *study);
void vt_study_unref (VtStudy *study);

/* NULL for a study in memory. */
GFile *vt_study_get_file (VtStudy *study);

/* Sets @error to say that the study is damaged, for a caller who cannot make sense of what it has
 * read. Returns FALSE. */
gboolean vt_study_refuse_damage (VtStudy *study, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtStudy, vt_study_unref)
