/* A field in colour, with its contours, to lay over a plan or on the terrain. Immutable, and any
 * thread may make one. */
#pragma once

#include "analysis/vt-field.h"
#include "charts/vt-floor-plan.h"

typedef struct
{
  VtField *field;
  cairo_surface_t *surface; /* an ARGB32 image, clear off the floor */
  VtBounds bounds;          /* that it covers */
  VtRamp ramp;
  gboolean has_ramp; /* or else it is of one colour, there or not */
  char *legend;      /* in the user's language */
} VtFieldPicture;

/* @field is of @map. */
VtFieldPicture *vt_field_picture_new (VtField *field, const VtMap *map);
VtFieldPicture *vt_field_picture_ref (VtFieldPicture *picture);
void vt_field_picture_unref (VtFieldPicture *picture);

void vt_field_picture_draw (const VtFieldPicture *picture, const VtFloorPlan *plan, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtFieldPicture, vt_field_picture_unref)
