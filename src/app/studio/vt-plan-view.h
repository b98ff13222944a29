/* The map from above, to draw on: it hands the pointer to a sketch, zooms and pans, and keeps the
 * sketch and the map that is being drawn in step.
 *
 * Signals:
 *   changed    the sketch, or the pointer on it, has
 *   rename     the selected place is to be named
 */
#pragma once

#include "app/model/vt-workbench.h"
#include "app/studio/vt-tools.h"

#define VT_TYPE_PLAN_VIEW (vt_plan_view_get_type ())
G_DECLARE_FINAL_TYPE (VtPlanView, vt_plan_view, VT, PLAN_VIEW, GtkDrawingArea)

VtPlanView *vt_plan_view_new (VtWorkbench *workbench);

/* After changing it or its sketch, call vt_plan_view_update(). */
VtGesture *vt_plan_view_get_gesture (VtPlanView *self);
void vt_plan_view_update (VtPlanView *self);

/* In metres; 0 does not snap. */
void vt_plan_view_set_grid (VtPlanView *self, double grid);

/* Where @point, in the document's units, is in the widget. */
VtPoint vt_plan_view_locate (VtPlanView *self, VtPoint point);
gboolean vt_plan_view_has_pointer (VtPlanView *self);

/* A @factor of 0 shows the whole map. */
void vt_plan_view_zoom (VtPlanView *self, double factor);
void vt_plan_view_pan (VtPlanView *self, VtPoint pixels);
