/* The match from above. A click takes the camera there, and markers can be dragged. */
#pragma once

#include "app/model/vt-workbench.h"

#define VT_TYPE_MINIMAP (vt_minimap_get_type ())
G_DECLARE_FINAL_TYPE (VtMinimap, vt_minimap, VT, MINIMAP, GtkDrawingArea)

GtkWidget *vt_minimap_new (VtWorkbench *workbench);
