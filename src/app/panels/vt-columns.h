/* Columns for the panels' lists: plain text, and pictures painted for the rows in sight alone. */
#pragma once

#include <gtk/gtk.h>

#include "charts/vt-palette.h"

/* Paints the row's @value within (0, 0) to (@width, @height). */
typedef void (*VtPictureFunc) (cairo_t *cr, int value, double width, double height, VtTheme theme);

/* A column of fixed @width that paints the integers in the model's @column. */
GtkTreeViewColumn *vt_picture_column_new (VtPictureFunc paint, int column, int width);

/* A column of the texts in @column, which takes the spare width if @expand. */
GtkTreeViewColumn *vt_text_column_new (int column, int sensitive_column, gboolean expand);
