/* Shows the difference between two texts, line by line. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_DIFF_VIEW (vt_diff_view_get_type ())
G_DECLARE_FINAL_TYPE (VtDiffView, vt_diff_view, VT, DIFF_VIEW, GtkTextView)

/* Scrolls to the first change. */
void vt_diff_view_show (VtDiffView *self, const char *before, const char *after);
