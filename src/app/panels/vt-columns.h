/* Columns for the panels' lists: plain text, and pictures. They suit fixed-height mode, in which
 * only the rows in sight cost any time. */
#pragma once

#include <gtk/gtk.h>

#include "charts/vt-palette.h"

/* Paints the row's @value within (0, 0) to (@width, @height). */
typedef void (*VtPictureFunc) (cairo_t *cr, int value, double width, double height, VtTheme theme);

/* A column of fixed @width that paints the integers in the model's @column. */
GtkTreeViewColumn *vt_picture_column_new (VtPictureFunc paint, int column, int width);

/* A column of the texts in @column, which takes the spare width. @align is 0 for left, 1 for right.
 */
GtkTreeViewColumn *vt_text_column_new (int column, int sensitive_column, double align);

/* Makes the text column at @index just wide enough for @longest. */
void vt_text_column_fit (GtkTreeView *view, int index, const char *longest);
