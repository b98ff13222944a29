/* Follows straight lines through a mesh, by a straight walk from triangle to triangle. A line may
 * touch walls and run along them. */
#pragma once

#include "navigation/vt-nearest.h"

/* The first wall that stops the line from @from to @to, or VT_NONE. */
guint32 vt_mesh_trace (const VtMesh *mesh, const VtMeshSpot *from, VtPoint to);

/* The same in both directions. Either end may be outside by rounding. @obstacle, which may be
 * NULL, gets the wall that is met, if one is. */
gboolean vt_mesh_is_clear (const VtMesh *mesh, VtPoint from, VtPoint to, guint32 *obstacle);

/* See vt_navigation_slide(). */
VtPoint vt_mesh_slide (const VtMesh *mesh, VtPoint from, VtPoint to);
