/* A table of any length over its owner's array, which can be sorted by a click on a heading, and
 * filtered. It keeps one index for each row, makes text only for those in sight, and does no work
 * while it is hidden.
 *
 * Signals:
 *   item-activated (guint item)
 *   listed (void)                 vt_table_count_shown() may have changed
 */
#pragma once

#include <gtk/gtk.h>

/* Items are the owner's indices. */
typedef struct
{
  guint64 (*get_key) (gpointer owner, guint item, guint column); /* which orders the column */
  char *(*get_text) (gpointer owner, guint item, guint column);
  gboolean (*is_wanted) (gpointer owner, guint item); /* may be NULL */
} VtTableSource;

#define VT_TYPE_TABLE (vt_table_get_type ())
G_DECLARE_FINAL_TYPE (VtTable, vt_table, VT, TABLE, GtkTreeView)

/* @source is static. @align is 0 for left, and 1 for right. */
void vt_table_set_source (VtTable *self, const VtTableSource *source, gpointer owner);
void vt_table_add_column (VtTable *self, const char *title, float align);
void vt_table_show_column (VtTable *self, guint column, gboolean shown);

/* There are now @count items: others, or with another filter; or the same and some more. */
void vt_table_reset (VtTable *self, guint count);
void vt_table_grow (VtTable *self, guint count);

guint vt_table_count_shown (VtTable *self);

/* FALSE if no item is selected. */
gboolean vt_table_get_selected (VtTable *self, guint *item);
