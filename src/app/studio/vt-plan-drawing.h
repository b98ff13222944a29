/* A sketch seen from above, on any cairo surface. Each plan here is in metres. */
#pragma once

#include "analysis/vt-field-picture.h"
#include "app/model/vt-map-fault.h"
#include "app/studio/vt-tools.h"
#include "charts/vt-canvas.h"
#include "charts/vt-floor-plan.h"

/* The floor, a grid of @grid metres (or 0), and the shapes. It is slow, so keep the result. */
void vt_plan_draw_shapes (VtCanvas *canvas,
                          const VtFloorPlan *plan,
                          const VtMapDocument *document,
                          double grid);

/* With its legend, whose bottom left is at @corner. */
void vt_plan_draw_field (VtCanvas *canvas,
                         const VtFloorPlan *plan,
                         const VtFieldPicture *field,
                         VtPoint corner);

void vt_plan_draw_places (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapDocument *document);

/* The bases and sites that @space has although its map does not mark them. */
void vt_plan_draw_placed_markers (VtCanvas *canvas, const VtFloorPlan *plan, const VtSpace *space);

void vt_plan_draw_fault (VtCanvas *canvas, const VtFloorPlan *plan, const VtMapFault *fault);

/* The axis of symmetry, the selection with its handles, and what @gesture is in the middle of.
 * @hovered is the id of the item under the pointer, or 0. */
void vt_plan_draw_editing (VtCanvas *canvas,
                           const VtFloorPlan *plan,
                           const VtGesture *gesture,
                           guint hovered);

/* A bar of a round length, which ends at @corner. */
void vt_plan_draw_ruler (VtCanvas *canvas, const VtFloorPlan *plan, VtPoint corner);
