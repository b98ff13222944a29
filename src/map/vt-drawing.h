/* The closed shapes of a drawing, gathered stroke by stroke, and the floor that they leave. */
#pragma once

#include "map/vt-map.h"

/* x' = x * across.x + y * down.x + offset.x, and likewise for y. */
typedef struct
{
  VtPoint across, down, offset;
} VtTransform;

#define VT_TRANSFORM_IDENTITY ((VtTransform){ .across = { 1, 0 }, .down = { 0, 1 } })

VtPoint vt_transform_apply (VtTransform transform, VtPoint point);

/* First @inner, then @outer. */
VtTransform vt_transform_chain (VtTransform outer, VtTransform inner);

/* Its rings are filled by the even-odd rule. */
typedef struct
{
  guint first_ring, n_rings;
  gboolean is_window;
  guint line; /* in the file */
} VtShape;

typedef struct
{
  GArray *points; /* VtPoint, transformed; in the file's units */
  GArray *rings;  /* VtRing, whose polygon is the index of its shape */
  GArray *shapes; /* VtShape */
  VtTransform transform;
  guint ring_start, shape_start; /* of those being drawn */
} VtDrawing;

VtDrawing *vt_drawing_new (void);
void vt_drawing_free (VtDrawing *drawing);

/* Each starts a ring if none is being drawn. Points go through the drawing's transform. */
void vt_drawing_line_to (VtDrawing *drawing, VtPoint end);
void vt_drawing_curve_to (VtDrawing *drawing, VtPoint control1, VtPoint control2, VtPoint end);

/* A whole ring: a box about the origin, whose corners are quarter ellipses of @radii. */
void vt_drawing_add_box (VtDrawing *drawing, VtPoint half_size, VtPoint radii);

/* Whether the ring being drawn has come back to its start. */
gboolean vt_drawing_has_returned (const VtDrawing *drawing);

/* Closes the ring being drawn, or drops it. */
void vt_drawing_end_ring (VtDrawing *drawing, gboolean keep);

/* Makes a shape of the rings since the last one, if there are any. */
void vt_drawing_end_shape (VtDrawing *drawing, gboolean is_window, guint line);

/* Whether the shapes' edges cross each other so often that uniting them would take too long. */
gboolean vt_drawing_is_tangled (const VtDrawing *drawing);

/* Scales @drawing to metres, and sets the bounds, regions and areas of @map from it. */
gboolean
vt_drawing_lay_floor (VtDrawing *drawing, VtMap *map, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtDrawing, vt_drawing_free)
