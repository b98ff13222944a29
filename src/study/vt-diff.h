/* The difference between two texts, line by line, by their longest common subsequence. */
#pragma once

#include <glib.h>

typedef enum
{
  VT_DIFF_KEPT,
  VT_DIFF_REMOVED,
  VT_DIFF_ADDED,
} VtDiffKind;

typedef struct
{
  VtDiffKind kind;
  guint number;     /* from 1: in the old text if it was removed, and else in the new */
  const char *text; /* borrowed */
} VtDiffLine;

/* The lines of @text without their ends, whether those are LF or CR LF. */
GStrv vt_diff_split (const char *text);

/* An array of VtDiffLine, in order. Where lines were replaced, the removed ones come first. */
GArray *vt_diff_lines (const char *const *before, const char *const *after);
