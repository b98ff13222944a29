/* A GtkPaned that keeps its divider at a share of its length, whatever that length is, so that a
 * layout can be restored before the window has a size. Until the user drags it, it also gives way
 * so that its children get their natural sizes, as far as there is room. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_SPLIT (vt_split_get_type ())
G_DECLARE_FINAL_TYPE (VtSplit, vt_split, VT, SPLIT, GtkPaned)

/* Shown while either child is. */
GtkWidget *vt_split_new (GtkOrientation orientation, GtkWidget *first, GtkWidget *second);

/* The first child's, from 0 to 1. */
double vt_split_get_share (VtSplit *self);
void vt_split_set_share (VtSplit *self, double share);
