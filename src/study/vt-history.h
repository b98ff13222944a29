/* The numbered versions of rule files in a study. A @file is the URI that is its identity. */
#pragma once

#include "rules/vt-rules.h"
#include "study/vt-study.h"

typedef struct
{
  guint number; /* from 1, with no gaps */
  gint64 time;  /* seconds since 1970 */
  char *note;   /* may be empty */
  gboolean is_baseline;
  char *checksum; /* of its rules */
} VtVersion;

/* Makes @rules the latest version of their file, and returns its number; or 0, with @error. If they
 * play as the latest does, only its text is replaced. */
guint vt_history_add (VtStudy *study, const VtRules *rules, GError **error);

/* The files that have versions, the latest saved first. */
GStrv vt_history_list_files (VtStudy *study, GError **error);

/* An array of VtVersion, the oldest first. */
GArray *vt_history_list (VtStudy *study, const char *file, GError **error);

/* The rules carry their file and number. */
VtRules *vt_history_read (VtStudy *study, const char *file, guint number, GError **error);

gboolean vt_history_set_note (VtStudy *study,
                              const char *file,
                              guint number,
                              const char *note,
                              GError **error);

/* A file has at most one baseline. The number 0 means none. */
gboolean vt_history_set_baseline (VtStudy *study, const char *file, guint number, GError **error);
guint vt_history_get_baseline (VtStudy *study, const char *file);
