/* Finds and replaces text in one of the editor's views, without regard to case. */
#pragma once

#include <gtksourceview/gtksource.h>

#define VT_TYPE_FIND_BAR (vt_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (VtFindBar, vt_find_bar, VT, FIND_BAR, GtkBox)

/* The bar holds a reference to @view. */
void vt_find_bar_set_view (VtFindBar *self, GtkTextView *view);
/* Shows the bar with the focus in it. It starts from the selected text, if there is any. */
void vt_find_bar_open (VtFindBar *self, gboolean to_replace);
