/* A list of files to tick, such as the field of a tournament. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_FIELD_LIST (vt_field_list_get_type ())
G_DECLARE_FINAL_TYPE (VtFieldList, vt_field_list, VT, FIELD_LIST, GtkFlowBox)

/* Lists @file, ticked. */
void vt_field_list_add (VtFieldList *self, GFile *file);

/* Lists @file without ticking it. */
void vt_field_list_offer (VtFieldList *self, GFile *file);

/* Adds a reference to each ticked GFile to @files. */
void vt_field_list_collect (VtFieldList *self, GPtrArray *files);
