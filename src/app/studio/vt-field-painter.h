/* Keeps the display's field in step with the map on screen, its playtest and the pointer. It paints
 * on a worker, one picture at a time. There is no widget here. */
#pragma once

#include "app/studio/vt-playtester.h"

#define VT_TYPE_FIELD_PAINTER (vt_field_painter_get_type ())
G_DECLARE_FINAL_TYPE (VtFieldPainter, vt_field_painter, VT, FIELD_PAINTER, GObject)

VtFieldPainter *vt_field_painter_new (VtWorkbench *workbench, VtPlaytester *playtester);

/* VT_N_FIELDS shows none. */
void vt_field_painter_set_kind (VtFieldPainter *self, VtFieldKind kind);
