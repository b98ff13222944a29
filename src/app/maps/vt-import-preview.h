/* A whole floor, and beside it a close-up with a bot in it, by which to judge the scale. A click on
 * the floor moves the close-up. */
#pragma once

#include <gtk/gtk.h>

#include "map/vt-map.h"

#define VT_TYPE_IMPORT_PREVIEW (vt_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (VtImportPreview, vt_import_preview, VT, IMPORT_PREVIEW, GtkDrawingArea)

/* @radius is a bot's, in metres. */
VtImportPreview *vt_import_preview_new (double radius);

/* Shows @map, which may be NULL, as it would be at @scale. */
void vt_import_preview_show (VtImportPreview *self, VtMap *map, double scale);
