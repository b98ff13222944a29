/* A list model that is only a count of rows, so that a million of them take no memory. Whoever
 * shows it supplies the cells. */
#pragma once

#include <gtk/gtk.h>

#define VT_TYPE_INDEX_MODEL (vt_index_model_get_type ())
G_DECLARE_FINAL_TYPE (VtIndexModel, vt_index_model, VT, INDEX_MODEL, GObject)

VtIndexModel *vt_index_model_new (guint count);

/* Appends rows until there are @count. */
void vt_index_model_grow (VtIndexModel *self, guint count);

static inline guint
vt_index_of_iter (const GtkTreeIter *iter)
{
  return GPOINTER_TO_UINT (iter->user_data);
}
